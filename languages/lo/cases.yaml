# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    ຂົວໃໝ່ໄດ້ເປີດໃນມື້ວານນີ້. |
    ປະຊາຊົນໃນເມືອງມີຄວາມດີໃຈຫຼາຍ.
stop_words: [ທີ່]
content_words: [ມື້ວານນີ້]
