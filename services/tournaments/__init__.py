"""An arena: nobody is knocked out, and whoever is free is seated again until the bell.

`actions` is what people do and `progress` is what time does. `seating` chooses the tables.
Their games end like any other, and `services.tournaments.scores` counts them.
"""
