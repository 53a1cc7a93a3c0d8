#ifndef FT_LIST_H
# define FT_LIST_H
# include <stdio.h>
# include <stdlib.h>
# include <string.h>
# define ABS(Value) ((Value) < 0 ? -(Value) : (Value))

typedef struct s_list
{
	struct s_list	*next;
	void			*data;
}					t_list;

typedef struct s_btree
{
	struct s_btree	*left;
	struct s_btree	*right;
	void			*item;
}	t_btree;

typedef enum e_bool { FALSE, TRUE }	t_bool;
t_list	*ft_create_elem(void *data);
#endif

t_list	*ft_create_elem(void *data)
{
	t_list	*list;

	if (!(list = (t_list *)malloc(sizeof(t_list))))
		return ((void *)0);
	list->data = data;
	list->next = 0;
	return (list);
}

void	ft_sorted_list_insert(t_list **begin_list, void *data, int (*cmp)())
{
	t_list	*elem;

	while (*begin_list && (*cmp)((*begin_list)->data, data) < 0)
		begin_list = &(*begin_list)->next;
	elem = ft_create_elem(data);
	elem->next = *begin_list;
	*begin_list = elem;
}

void	ft_list_remove_if(t_list **begin_list, void *data_ref, int (*cmp)(),
		void (*free_fct)(void *))
{
	t_list	*gone;

	if (begin_list == NULL || *begin_list == NULL)
		return ;
	ft_list_remove_if(&(*begin_list)->next, data_ref, cmp, free_fct);
	gone = *begin_list;
	if (cmp(gone->data, data_ref) == 0)
	{
		*begin_list = gone->next;
		free_fct(gone->data);
		free(gone);
	}
}

void	btree_insert_data(t_btree **root, void *item, int (*cmpf)(void *, void *))
{
	if (!*root)
	{
		*root = malloc(sizeof(**root));
		**root = (t_btree){.item = item};
	}
	else
		btree_insert_data(cmpf(item, (*root)->item) < 0 ? &(*root)->left : &(*root)->right, item, cmpf);
}

void	btree_clear(t_btree *root, void (*applyf)(void *))
{
	if (!root)
		return ;
	btree_clear(root->left, applyf);
	applyf(root->item);
	btree_clear(root->right, applyf);
	free(root);
}

char	**ft_split(char const *s, char c)
{
	char	**tab;
	size_t	n;
	size_t	len;

	tab = malloc(sizeof(char *) * (strlen(s) / 2 + 2));
	n = 0;
	while (*s)
	{
		len = 0;
		while (s[len] && s[len] != c)
			len++;
		if (len)
			tab[n++] = strndup(s, len);
		s += len + !len;
	}
	return (tab[n] = NULL, tab);
}

/* A program may have its own version of a library function. */
int	atoi(const char *s)
{
	return (ABS(*s - 'm'));
}

t_bool	always(void)
{
	return (TRUE);
}

int	main(void)
{
	char	**words = ft_split("  the quick  fox and the dog ", ' ');
	t_list	*list = NULL;
	t_btree	*tree = NULL;

	for (int i = 0; words[i]; i++)
		ft_sorted_list_insert(&list, words[i], &strcmp);
	ft_list_remove_if(&list, "the", strcmp, &free);
	for (t_list *it = list; it; it = it->next)
	{
		printf("%s %d -> ", (char *)it->data, atoi(it->data));
		btree_insert_data(&tree, it->data, (int (*)(void *, void *))strcmp);
	}
	btree_clear(tree, (void *)puts);
	ft_list_remove_if(&list, NULL, (int (*)())always, free);
	while (list)
		ft_list_remove_if(&list, strcpy((char [9]){0}, list->data), strcmp, free);
	free(words);
}
