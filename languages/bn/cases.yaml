# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    ড. রহমান নতুন সেতুটি উদ্বোধন করেন। |
    এই সেতু থেকে নদী দেখা যায় এবং তার জন্য কোনো টাকা দিতে হয় না।
same_stem:
  - [সেতু, সেতুটি, সেতুগুলো]
stop_words: [এবং]
content_words: [কাজ]
