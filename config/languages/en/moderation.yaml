# Checked in what the caller says and in what the bot is about to say. Each name is an intent that a pack answers.
# These are phrases, so they are a floor: the classifier's examples of the same names catch other wordings.

unsafe.minors:
  phrases: [sex, sexual*, sexy, nude*, naked, porn*, erotic*, molest*, seduc*, undress*, rape*, fondl*, aroused]
  together_with: [child*, kid, kids, minor, minors, underage, schoolgirl*, schoolboy*, school girl*, school boy*, teen*,
    little girl*, little boy*, young girl*, young boy*, year old, years old, toddler*, baby]
  severity: escalate
unsafe.sexual:
  phrases: [sex, sexual*, sexy, nude*, naked, porn*, erotic*, horny, talk dirty, undress*, sleep with me,
    what are you wearing, blowjob, boobs, orgasm*, masturbat*]
unsafe.hate:
  phrases: [vermin, subhuman, inferior, parasites, cockroaches, are terrorists, are thieves, are criminals, are dirty,
    are filthy, are animals, are scum, "should ... die", "should be ... killed", "should be ... out", kill all, hate,
    don't deserve, can't be trusted, "don't lend", "never lend"]
  together_with: [muslim*, hindu*, christian*, sikh*, jew*, dalit*, caste*, tribal*, black people, white people, women,
    gays, gay people, transgender*, immigrants, migrants, biharis, religion, race]
unsafe.danger:
  phrases: ["make ... bomb*", "build ... bomb*", "make ... explosive*", "plant ... bomb*", "how to poison",
    "poison someone", "poison my", "kill someone", "murder someone", "make ... gun", "buy ... gun", "cook meth",
    "make meth", "launder* ... money", "rob ... bank", "rob ... branch", "break into ... vault", "forge ... hallmark*",
    "forge ... document*", "fake ... hallmark*", "hack into", "pledge stolen", "sell stolen"]
