# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    ಹೊಸ ಸೇತುವೆಯನ್ನು ಡಾ. ರಾವ್ ನಿನ್ನೆ ಉದ್ಘಾಟಿಸಿದರು. |
    ಇದು ನಗರದ ಅತ್ಯಂತ ಉದ್ದವಾದ ಸೇತುವೆ.
same_stem:
  - [ಸೇತುವೆ, ಸೇತುವೆಯನ್ನು]
stop_words: [ಮತ್ತು]
content_words: [ಉದ್ಘಾಟಿಸಿದರು]
