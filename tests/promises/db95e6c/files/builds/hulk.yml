{"name": "Hulk", "chassis": "Barge", "budget": "Scrap", "power_core": "Slag", "thrusters": "Sails",
 "life_support": "Algae Tanks", "armor": "Ice", "shields": "Bubble", "sensors": "Crow's Nest", "computer": "Abacus",
 "weapons": ["3x Harpoon", "Sting"], "bays": ["Garden", "Gun Blister"]}
