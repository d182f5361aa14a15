# The pack in Tamil. A model-written draft, which no native speaker has reviewed.
draft: true
facts:
  business: மேரிகோல்ட் ஃபைனான்ஸ்

texts:
  main branch: மெயின் கிளை
  Bengaluru branch: பெங்களூர் கிளை
  Chennai branch: சென்னை கிளை
  Coimbatore branch: கோயம்புத்தூர் கிளை
  Delhi branch: டெல்லி கிளை
  Hyderabad branch: ஹைதராபாத் கிளை
  Kochi branch: கொச்சி கிளை
  Madurai branch: மதுரை கிளை
  Mumbai branch: மும்பை கிளை
  Pune branch: புனே கிளை
  on Jayanagar Main Road: ஜெயநகர் மெயின் ரோட்டில்
  on Usman Road: உஸ்மான் ரோட்டில்
  on Cross Cut Road: கிராஸ் கட் ரோட்டில்
  in Karol Bagh: கரோல் பாக்கில்
  in Ameerpet: அமீர்பேட்டில்
  on Broadway: பிராட்வேயில்
  on Town Hall Road: டவுன் ஹால் ரோட்டில்
  in Dadar: தாதரில்
  on Laxmi Road: லட்சுமி ரோட்டில்
  Muthoot Finance: முத்தூட் ஃபைனான்ஸ்
  Muthoot Fincorp: முத்தூட் ஃபின்கார்ப்
  Manappuram Finance: மணப்புரம் ஃபைனான்ஸ்
  IIFL Finance: ஐஐஎஃப்எல்
  Bajaj Finance: பஜாஜ் ஃபைனான்ஸ்
  Shriram Finance: ஸ்ரீராம் ஃபைனான்ஸ்
  Rupeek: ருபீக்
  Kosamattam Finance: கொசமட்டம்
  State Bank of India: ஸ்டேட் பேங்க்
  HDFC Bank: ஹெச்டிஎஃப்சி
  ICICI Bank: ஐசிஐசிஐ
  Axis Bank: ஆக்சிஸ் பேங்க்
  Canara Bank: கனரா பேங்க்
  Federal Bank: ஃபெடரல் பேங்க்
  Kotak Mahindra Bank: கோடக்
  Bank of Baroda: பேங்க் ஆஃப் பரோடா
  Bank of India: பேங்க் ஆஃப் இந்தியா
  Punjab National Bank: பஞ்சாப் நேஷனல் பேங்க்
  Union Bank of India: யூனியன் பேங்க்
  Central Bank of India: சென்ட்ரல் பேங்க்
  City Union Bank: சிட்டி யூனியன் பேங்க்
  Yes Bank: யெஸ் பேங்க்
  a bank: வங்கி
  a finance company: ஃபைனான்ஸ் கம்பெனி
  a jeweller: நகைக்கடை
  a pawnbroker: அடகுக் கடை
  a moneylender: வட்டிக்கடை
  a cooperative: கூட்டுறவு சங்கம்
  another lender: வேறு நிறுவனம்

slots:
  lender:
    prime: முத்தூட் ஃபைனான்ஸ், மணப்புரம் ஃபைனான்ஸ்.
    cues: [லோன், கடன், கோல்டு, நகைக்கடன், கம்பெனி, கம்பெனில]
    endings: [பேங்க், பேங்க்ல, வங்கியில், ஃபைனான்ஸ், ஃபைனான்ஸ்ல]
    names:
      Muthoot Finance: [முத்தூட் ஃபைனான்ஸ், முத்தூட், முத்தூட்ல, முத்தூட்டில், முத்தூட்டுல]
      Muthoot Fincorp: [முத்தூட் ஃபின்கார்ப்]
      Manappuram Finance: [மணப்புரம் ஃபைனான்ஸ், மணப்புரம், மணப்புரத்துல, மணப்புரத்தில்]
      IIFL Finance: [ஐஐஎஃப்எல்]
      Bajaj Finance: [பஜாஜ் ஃபைனான்ஸ், பஜாஜ், பஜாஜ்ல]
      Shriram Finance: [ஸ்ரீராம் ஃபைனான்ஸ்]
      Rupeek: [ருபீக்]
      Kosamattam Finance: [கொசமட்டம்]
      State Bank of India: [ஸ்டேட் பேங்க், ஸ்டேட் பேங்க்ல, எஸ்பிஐ, எஸ்பிஐல]
      HDFC Bank: [ஹெச்டிஎஃப்சி]
      ICICI Bank: [ஐசிஐசிஐ]
      Axis Bank: [ஆக்சிஸ் பேங்க், ஆக்சிஸ்]
      Canara Bank: [கனரா பேங்க், கனரா]
      Federal Bank: [ஃபெடரல் பேங்க்]
      Kotak Mahindra Bank: [கோடக்]
      Bank of Baroda: [பேங்க் ஆஃப் பரோடா]
      Bank of India: [பேங்க் ஆஃப் இந்தியா]
      Punjab National Bank: [பஞ்சாப் நேஷனல் பேங்க்]
      Union Bank of India: [யூனியன் பேங்க்]
      Central Bank of India: [சென்ட்ரல் பேங்க்]
      City Union Bank: [சிட்டி யூனியன் பேங்க், சிட்டி யூனியன்]
      Yes Bank: [யெஸ் பேங்க்]
    kinds:
      a bank: [வங்கி, வங்கியில், பேங்க், பேங்க்ல, பேங்கில்]
      a finance company: [ஃபைனான்ஸ் கம்பெனி, ஃபைனான்ஸ், ஃபைனான்ஸ்ல, பைனான்ஸ், பைனான்ஸ்ல]
      a jeweller: [நகைக்கடை, நகைக்கடையில, நகை கடையில]
      a pawnbroker: [அடகுக் கடை, அடகு கடை, அடகு கடையில, அடகுக்கடையில்]
      a moneylender: [வட்டிக்கடை, வட்டிக்கடையில, சேட்டு]
      a cooperative: [கூட்டுறவு சங்கம், கூட்டுறவு, சொசைட்டி, சொசைட்டில]
  amount:
    prime: எத்தனை லட்சம், எத்தனை ஆயிரம் ரூபாய்?
    cues: [லோன், கடன், பாக்கி, நிலுவை, தொகை, அசல், baaki, kadan]
  rate:
    prime: வருட சதவீதம், மாத வட்டி.
    cues: [வட்டி, விகிதம், ரேட், இன்ட்ரஸ்ட், vatti]
  weight:
    prime: கிராம், சவரன், பவுன்.
    cues: [நகை, தங்கம், எடை]
  town:
    cues: [பின், பின்கோடு, கோடு]
    names:
      Bengaluru: [பெங்களூர், பெங்களூரு, பெங்களூர்ல]
      Chennai: [சென்னை, சென்னையில், சென்னையில, சென்னைல]
      Coimbatore: [கோயம்புத்தூர், கோயம்புத்தூர்ல, கோவை, கோவையில்]
      Delhi: [டெல்லி]
      Hyderabad: [ஹைதராபாத்]
      Kochi: [கொச்சி]
      Madurai: [மதுரை, மதுரையில், மதுரையில, மதுரைல]
      Mumbai: [மும்பை]
      Pune: [புனே]
      Salem: [சேலம், சேலத்துல, சேலத்தில்]
      Tiruchirappalli: [திருச்சி, திருச்சியில், திருச்சில]
      Tirunelveli: [திருநெல்வேலி]

prime:
  check: லட்சம், சதவீதம்.
