# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: th
name: Thai
aliases: [tha, ไทย]

words:
  letters: "\u0E01-\u0E4E"

stop_words:
  stopwordsiso: th
  common: [
    ที่, การ, และ, ใน, ของ, มี, ได้, เป็น, ให้, ไม่, จะ, ว่า, ความ, กับ, จาก, ไป, มา, หรือ, โดย,
  ]
  add: [
    ๆ, ฯ, นี่, นั่น, ซึ่งเป็น, ได้รับ, ดังกล่าว, รวมทั้ง, รวมถึง, อีกทั้ง, ต่อไป, เกี่ยวกับ, ที่จะ,
    แก่, ณ, เธอ, พวก, ฉัน, ผม, มัน, คุณ, ครับ, ค่ะ, นะ, ไหม, บน, จน, แม้, เพียง, เท่านั้น, ดังนั้น,
    ยังคง, กำลัง, สามารถ, ควร,
  ]
