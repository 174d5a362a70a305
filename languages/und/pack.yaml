# The pack for text in no known language, and the one that every other pack extends.
format: 1
code: und
name: Undetermined
aliases: [generic]

sentences:
  marks: [".", "!", "?", "…", "‼", "⁇", "⁈", "⁉"]
  tight_marks: ["。", "！", "？", "｡", "।", "॥", "۔", "؟", "።", "፧", "։", "။", "។"]
