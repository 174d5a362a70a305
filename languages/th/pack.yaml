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

lists:
  # These four lists are features for the splitter in plugin.py. Words that often begin a sentence:
  opening: [
    เขา, เธอ, ผม, ฉัน, ดิฉัน, เรา, มัน, พวก, พวกเขา, พวกเรา, คุณ, นี่, นั่น, สิ่ง, การ, ผู้, นัก,
    อย่างไรก็ตาม, อย่างไรก็ดี, นอกจากนี้, ทั้งนี้, ดังนั้น, ต่อมา, จากนั้น, หลังจาก, ขณะที่, ขณะนี้,
    ขณะเดียวกัน, ปัจจุบัน, วันนี้, ตอนนี้, สำหรับ, ส่วน, เมื่อ, ใน, แม้, แม้ว่า, ถึงแม้, หาก, ถ้า,
    รัฐบาล, นายกรัฐมนตรี,
  ]
  # Words that carry a sentence on:
  continuing: [
    และ, หรือ, ซึ่ง, ที่, โดย, เพื่อ, ว่า, คือ, ได้, ได้แก่, เช่น, อาทิ, จะ, ก็, จึง, ของ, กับ, แก่,
    ให้, เป็น, รวมทั้ง, รวมถึง, ตลอดจน, พร้อม, พร้อมทั้ง, เพราะ, เนื่องจาก, กล่าว, เปิดเผย, ถูก,
    ยัง, ต้อง, จน, ณ, ทำให้, อยู่, เป็นต้น, เท่านั้น, แล้ว,
  ]
  # Words that no sentence ends on:
  leading_on: [
    ว่า, คือ, ได้แก่, เช่น, อาทิ, ของ, ใน, ที่, และ, หรือ, กับ, จาก, ถึง, โดย, เป็น, ให้, แต่, ณ,
    นาย, นาง, ชื่อ,
  ]
  # Words that end one:
  final_particles: [ครับ, ค่ะ, คะ, จ้ะ]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [บทคัดย่อ, บทสรุปผู้บริหาร, บทสรุปสำหรับผู้บริหาร]
  reference_headings: [เอกสารอ้างอิง, บรรณานุกรม, อ้างอิง, แหล่งข้อมูลอื่น]
  contents_headings: [สารบัญ]
  note_headings: [เชิงอรรถ]
  boilerplate_headings: [กิตติกรรมประกาศ]
  caption_labels: [รูปที่, ภาพที่, ตารางที่]
  credit_labels: [ที่มา, ภาพ]
  keyword_labels: [คำสำคัญ]
  meta_labels: [ผู้เขียน, วันที่]
  boilerplate_phrases: [สงวนลิขสิทธิ์]
  chapter_labels: [บทที่, ภาคผนวก]
  # Openings that lean on the sentence before.
  dangling: [เขา, เธอ, พวกเขา, มัน, แต่, และ, อย่างไรก็ตาม, ดังนั้น, นอกจากนี้]
