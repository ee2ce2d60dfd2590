title: Golden answers
rulings: {swallow: ends}
