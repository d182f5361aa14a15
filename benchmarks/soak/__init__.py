"""`make soak`: a thousand calls and a thousand text conversations, after which nothing may be left over."""
