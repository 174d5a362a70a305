"use strict";
// These scripts keep to the JavaScript of 2018, for old phones.

const byId = (id) => document.getElementById(id);

/** Make an element. A string among the children becomes text, never markup. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Replace an element's children. */
function fill(parent, children) {
  parent.textContent = "";
  for (const child of children) parent.append(child);
}
