# What machines say on picking up, for benchmarks/machines.py. Model-written. `|` is a pause of a second.
voicemail:
  - Hi, this is Priya. | I can't take your call right now.
  - Hello? | Ha, got you. Leave a message.
  - Hi, you've reached Ramesh. I'm probably at the shop, so try me in the evening.
  - Hey, it's Anita. | Sorry I missed your call, I'll get back to you.
  - Your call has been forwarded to an automated voice messaging system.
  - The person you are trying to reach is not available. At the tone, please record your message.
  - Welcome to the Airtel voicemail service.
  - Sorry, the mailbox of the person you are calling is full. Goodbye.
  - The person you called has a voice mailbox that has not been set up yet.
  - Thank you for calling Patel Hardware. Our office is now closed.
  - We're not home at the moment, but tell us who you are and we'll ring you back.
announcement:
  - The number you are calling is currently switched off. Please try again later.
  - The Jio number you are trying to reach is not reachable at the moment.
  - The person you are calling is speaking to someone else. You can wait, or call again later.
  - The Vodafone subscriber is out of coverage area.
  - The customer you have called is not answering. Please try after some time.
  - This number does not exist. Please check the number you have dialled.
  - Incoming calls to this number have been temporarily suspended.
  - All lines on this route are busy. Please dial after some time.
  - The person you are speaking with has put your call on hold. Please stay on the line.
  - For sales, press one. For support, press two.
  - Aap jis number se sampark karna chahte hain, woh abhi band hai. Kripya thodi der baad prayas karein.
  - Aapke dwara dial kiya gaya number abhi vyast hai.
  - Aap jis vyakti ko call kar rahe hain, woh kisi anya call par vyast hai.
  - Dial kiya gaya number network kshetra se bahar hai.
screener:
  - Hi, the person you're calling is using a screening service from Google. Go ahead and say your name, and why you're calling.
  - Hi, I'm a Google virtual calling assistant, recording this call. Can I ask what you're calling about?
  - Hi. | If you record your name and reason for calling, I'll see if this person is available.
  - Hello, I am Priya's Truecaller assistant. May I know who is calling?
  - Please say your name after the tone.
  - I'm using Bixby to convert your voice into text and respond to you.
