# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: km
name: Khmer
aliases: [khm, cambodian, ខ្មែរ]

words:
  letters: "\u1780-\u17D2"

stop_words:
  common: [បាន, ដែល, ថា, របស់, នៅ, ការ, និង, លោក, មាន, នឹង, នេះ, ត្រូវ]
  add: [
    ជា, ហើយ, មួយ, និយាយ, វា, ឱ្យ, នៃ, គាត់, នៅក្នុង, ក្នុង, ពី, ដោយ, ធ្វើ, មិន, នោះ, ដើម្បី, ខ្ញុំ,
    ទេ, អ្នក, គេ, អាច, ពួកគេ, ទៅ, សម្រាប់, យើង, គឺ, លើ, ដ៏, នៅពេល, គឺជា, ភាព, ត, ខ្លួន, កំពុង, ៗ,
    ប៉ុន្តែ, ពេល, ដល់, ដែរ, ក, អំពី, មានប្រសាសន៍, អ្វី, ជាមួយ, បន្ទាប់ពី, លោកស្រី, មក, ទៀត, យ៉ាង,
    ជាច្រើន, បំផុត, នាង, ផ្តល់, តើ, ឬ, មិនបាន, ទទួល, ក៏, ឡើង, យក, ផង, គ្មាន, រក, ជាមួយនឹង, ណាស់,
    គួរ, ចូល, មុន, ដូចជា, មិនមែន, របស់ខ្ញុំ, ទៅលើ, តែ, ច្រើន, ឡើយ, ដូច, ដឹង, ក៏បាន, ជាង, មួយចំនួន,
    ក៏ប៉ុន្តែ, ប្រើ, ខណៈ, ស, នៅតែ, ទាំងអស់, ស៊ី, បើ, ដោយសារតែ, ប្រឆាំង, ឯ, ផ្សេងទៀត, រហូតដល់, ជាប់,
    របៀប, ដំបូង, ពួក, ម្តង, អស់, ហា, បា, នរណា,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [ប៉ុន្តែ, ហើយ, ដូច្នេះ, គាត់, នាង]
  # What a headline may not drop.
  negations: [មិន, គ្មាន, ពុំ]
  conditions: [ប្រសិនបើ, បើ]
