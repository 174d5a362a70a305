# The words of the speakers' page. Translate what stands in quotes, and the instructions.
# Leave each {word in braces} as it is: the page puts a name or a number there.
# A line that you delete is shown in English.
format: 1

# The code of the language that these words are in, for screen readers and for digits.
language: "en"

instructions: |
  Read each text. Then tap the sentences that you would keep in a short summary of it.
  A bar fills up as your summary grows. Its length need not be exact.
  There are no right or wrong answers. You can stop at any time, and change your mind later.

# Before the first text
name: "Your name or nickname"
start: "Start"

# While reading
text: "Text {number}"
hint: "Tap the sentences that you would keep in a summary."
question: "The summary should answer this:"
summary: "Your summary"
empty: "The sentences that you choose appear here."
words: "Words: {count} of about {target}"
sentences: "Sentences: {count} of about {target}"
too_long: "That is rather long."
next: "Next text"
skip: "Skip"
saving: "Saving…"
saved: "Saved"
no_connection: "No connection. Your choices are kept here, and will be sent when it is back."

# The list of a person's texts
texts: "Your texts"
hello: "Hello, {name}"
thanks: "That was the last text. Thank you, {name}!"
done: "Done"
unfinished: "Not finished"
skipped: "Skipped"
go_on: "Go on"
other_device: "Go on with another device"
own_link: "Open this link there. It is only for you."
other_person: "Let someone else use this device"

# Only in the page that works without a network
save_file: "Save my answers"
send_file: "When you stop, save your answers and send the file to the person who asked you."
open_file: "Go on from saved answers"
wrong_file: "That file does not hold answers to these texts."
no_storage: "This browser forgets your choices when you close the page. Save your answers first."
