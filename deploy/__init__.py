"""Ways to run the whole stack. `local` needs a checkout, so this is no part of the wheel."""
