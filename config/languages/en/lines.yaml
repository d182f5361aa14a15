# Lines that every pack in this language has, unless it words them itself.

# After a yes to a time and an opt-out in one breath
no_visit: I haven't arranged the visit, so do ring us if you still want it.

# Knowledge
lead_in: ["Let me see,", "One moment,"]
source_is: ["That's from our {source}.", "You can read that in our {source}."]
source_is_dated: ["That's from our {source}, as of {dated}.", "You can read that in our {source}, as of {dated}."]
source_is_script: [That's from our approved product information., All that I say comes from our approved terms.]
