"""Controls, dialogs and parameter editors that several panels use."""
