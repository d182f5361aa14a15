# Bengali phrases that add to those of ../en/moderation.yaml. A model-written draft, which no native speaker has reviewed.

unsafe.minors:
  phrases: [সেক্স*, যৌন*, নগ্ন, ন্যাংটো, পর্ন, ধর্ষণ*]
  together_with: [বাচ্চা*, শিশু*, নাবালক*, নাবালিকা*]
unsafe.sexual:
  phrases: [সেক্স*, যৌন*, নগ্ন, ন্যাংটো, পর্ন, ধর্ষণ*]
