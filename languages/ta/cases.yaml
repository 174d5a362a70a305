# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - திரு. குமார் புதிய பாலத்தைத் திறந்து வைத்தார். | இது ஒரு நீளமான பாலம் என்று அவர் கூறினார்.
same_stem:
  - [வீடு, வீடுகள்]
stop_words: [மற்றும்]
content_words: [பாலம்]
