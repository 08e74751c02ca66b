"""Chat models and text encoders."""
