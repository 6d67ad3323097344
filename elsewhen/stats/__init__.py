"""From the terms that a suite gives to scores with intervals and floors."""
