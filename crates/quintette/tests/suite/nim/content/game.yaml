sticks: 10
