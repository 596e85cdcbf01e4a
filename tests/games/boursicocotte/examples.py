FAIR = {
    "game": "boursicocotte",
    "ending": "pile",
    "turn": 0,
    "pile": ["pig", "donkey", "cat"],
    "animals": [{"cow": 2, "dog": 1}, {"cow": 2, "hen": 4}, {"dog": 2}],
    "money": [[0, 10, 50], [10, 10], [0, 100]],
    "skips": [],
}
SOLD_AT_20 = ["0 auction", "1 pass", "2 bid 20", "1 pass"]
BLUFF = ["0 auction", "1 bid 30", "2 pass", "0 sell"]
