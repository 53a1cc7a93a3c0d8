/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   school_basics.c                                    :+:      :+:    :+:   */
/*                                                                            */
/* ************************************************************************** */

#include <unistd.h>

void	ft_putchar(char c)
{
	write(1, &c, 1);
}

void	ft_putnbr_base(int nbr, char *base)
{
	unsigned int	n;
	unsigned int	len;

	len = 0;
	while (base[len])
		len++;
	n = nbr;
	if (nbr < 0)
	{
		write(1, "-", 1);
		n = -n;
	}
	if (n >= len)
		ft_putnbr_base(n / len, base);
	write(1, &base[n % len], 1);
}

void	ft_print_comb2(void)
{
	int	a;
	int	b;

	a = -1;
	while (++a < 99 && (b = a) >= 0)
		while (++b <= 99)
		{
			write(1, (char []){a / 10 + 48, a % 10 + 48, ' '}, 3);
			ft_putchar('0' + b / 10);
			write(1, &(char){'0' + b % 10}, 1);
			if (!(a == 98
					&& b == 99))
				write(1, ", ", 2);
		}
}

void	ft_putstr_non_printable(char *str)
{
	int	c;

	while ((c = *str++) != '\0')
	{
		if (c < 32 || c > 126)
		{
			ft_putchar('\\');
			ft_putchar("0123456789abcdef"[(unsigned char)c / 16]);
			write(1, "0123456789abcdef" + (c & 15), 1);
		}
		else
			write(1, &c, 1);
	}
}

int	ft_queens(int board[10], int column)
{
	int	count;
	int	i;

	if (column == 7)
		return (1);
	count = 0;
	board[column] = -1;
	while (++board[column] < 7)
	{
		i = 0;
		while (i < column && board[i] != board[column]
			&& board[i] - board[column] != column - i
			&& board[column] - board[i] != column - i)
			i++;
		if (i == column)
			count += ft_queens(board, column + 1);
	}
	return (count);
}

int	main()
{
	int	board[10];

	ft_print_comb2();
	ft_putnbr_base(-2147483648, "0123456789");
	ft_putnbr_base(ft_queens(board, 0), "poneyvif");
	ft_putstr_non_printable("Coucou\ntu vas bien ? é");
	ft_late(ft_twice(3));
	return (0);
}

int	ft_twice(int n)
{
	return (n * 2);
}

void	ft_late(int n)
{
	ft_putchar('0' + n);
	return ;
}
