# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: my
name: Burmese
aliases: [mya, bur, myanmar, မြန်မာ]

words:
  letters: "\u1000-\u1097"

sentences:
  # Words that carry a sentence on from a quotation.
  quotatives: [ဟု, လို့]

stop_words:
  common: [သည်, ကို, "၏", က, များ, မှာ, တွင်, နှင့်, ပါ, တယ်, ခဲ့, သော]
  add: [
    ဖြစ်, ရှိ, မှ, သို့, လည်း, ပြီး, နေ, "၍", ရန်, တဲ့, တွေ, နဲ့, ဟု, မည်, ကြ, ထား, သည့်, အတွက်,
    ဖြင့်, တို့, "၎င်း", ဤ, ထို, ဒီ, သူ, မ, ရဲ့, လို့, ပဲ, တော့, "၌", မှု, ခြင်း, သည္, တြင္, မ်ား,
    "ႏွင့္", "ျဖစ္", "ေသာ", တယ္,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [သို့သော်, ဒါပေမဲ့, ထို့ကြောင့်]
