# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: yue
name: Cantonese
aliases: [zh-yue, 粵語, 廣東話]
extends: zh

stop_words:
  add: [嘅, 佢, 咗, 喺, 哋, 話, 唔, 俾, 啲, 嚟, 冇, 咁, 仲, 埋, 緊, 係, 系, 嗰, 嘢, 好多, 好似, 咩, 乜, 喎, 佢哋, 我哋]

lists:
  # Openings that lean on the sentence before.
  dangling: [佢, 佢哋, 但係, 不過]
  # What a headline may not drop.
  negations: [唔, 冇]
  conditions: [如果]
