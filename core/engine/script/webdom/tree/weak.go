package tree

import (
	"slices"
	"weak"
)

// WeakList is a list that does not keep its items from being collected.
type WeakList[T any] []weak.Pointer[T]

// Add appends an item.
func (l *WeakList[T]) Add(item *T) {
	if len(*l) == cap(*l) {
		l.prune()
		*l = slices.Grow(*l, len(*l))
	}
	*l = append(*l, weak.Make(item))
}

// Values returns the items that are left.
func (l *WeakList[T]) Values() (items []*T) {
	for _, pointer := range *l {
		if item := pointer.Value(); item != nil {
			items = append(items, item)
		}
	}
	if len(items) < len(*l) {
		l.prune()
	}
	return items
}

func (l *WeakList[T]) prune() {
	*l = slices.DeleteFunc(*l, func(pointer weak.Pointer[T]) bool { return pointer.Value() == nil })
}
