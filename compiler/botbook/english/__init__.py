"""From the model to sentences, as word tokens that each output escapes once."""
