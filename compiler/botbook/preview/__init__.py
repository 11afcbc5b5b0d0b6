"""`botbook serve`: the open page first, the rest of the site behind it, sheets on demand."""
