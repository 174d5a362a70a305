# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    ཟམ་གསརཔ་འདི་ ཁ་ཙ་སྒོ་ཕྱེ་ཡོདཔ་ཨིན་མས |
    མི་ཚུ་གིས་ ཟམ་འདི་ལེགས་ཤོམ་འདུག་ཟེར་ སླབ་ཨིན། |
    ཨ་ལོ་ཚུ་ སློབ་གྲྭ་ནང་ལུ་ འགྱོ་ནུག
stop_words: [ལུ]
content_words: [གསརཔ]
