title: Golden answers
