# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: lo
name: Lao
aliases: [laotian, ລາວ]

words:
  letters: "\u0E81-\u0EDF"

sentences:
  abbreviations: [ດຣ., ສປປ., ທ., ນ.]

stop_words:
  common: [ທີ່, ຂອງ, ໃນ, ໄດ້, ແລະ, ການ, ວ່າ, ຈະ, ເປັນ, ລາວ, ມີ, ຢູ່]
  add: [
    ກັບ, ໃຫ້, ບໍ່, ຜູ້, ມັນ, ກ່າວ, ສະ, ຈາກ, ຄວາມ, ແມ່ນ, ພວກ, ນີ້, ມາ, ໄປ, ເວົ້າ, ຂ້ອຍ, ຫຼາຍ, ຖືກ,
    ສໍາ, ແຕ່, ປະ, ເຮົາ, ຕໍ່, ໂດຍ, ຫນຶ່ງ, ນັ້ນ, ເຊິ່ງ, ເຫັນ, ອາ, ສິ່ງ, ນໍາ, ລັບ, ທາງ, ຢ່າງ, ເຖິງ,
    ເມື່ອ, ຂຶ້ນ, ນັກ, ສາ, ພວກເຂົາ, ຫາ, ນາງ, ກັນ, ຍັງ, ເຮັດ, ດ້ວຍ, ກໍາ, ຕາມ, ໃຈ, ລາ, ແລ້ວ, ອັນ,
    ສາມາດ, ທໍາ, ເຈົ້າ, ອີກ, ໄວ້, ໃດ, ໆ, ຫຼື, ຄື, ທີ, ຮັບ, ກ່ຽວກັບ, ບໍ່ໄດ້, ມາດ, ທັງ, ເຂົາ, ອື່ນ,
    ຈໍາ, ຜ່ານ, ກໍ, ບາງ, ກໍ່, ຕະ, ດຽວ, ກ່ຽວ, ກ່ອນ, ສູ່, ຫຼັງ, ທຸກ, ເວ, ເອງ, ບໍ່ມີ, ແນວ, ຖ້າ, ຫມົດ,
    ຫຼັງຈາກ, ຫຼາຍກວ່າ, ຕີ, ທີ່ສຸດ, ໂຕ, ແກ່, ດ້ານ, ຈັດ, ຕົນ, ຫຍັງ, ພາຍຫຼັງ, ຕື່ມ, ໃກ້, ນວນ, ຮອດ, ຫ,
    ມັກ, ຝ່າຍ,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [ແຕ່, ແລະ, ດັ່ງນັ້ນ, ລາວ]
  # What a headline may not drop.
  negations: [ບໍ່]
  conditions: [ຖ້າ]
