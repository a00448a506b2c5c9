"""Training of the collocation scorers on model-labelled pairs."""
