# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    ཟམ་པ་གསར་པ་དེ་ཁ་སང་སྒོ་ཕྱེས་པ་རེད། |
    གྲོང་ཁྱེར་གྱི་མི་དང་། རླངས་འཁོར་མང་པོ་འགྲོ་གི་འདུག |
    ཟམ་པ་དེ་རིང་པོ་ཞིག་ཡིན།
stop_words: [པ]
content_words: [ཕྱེས]
