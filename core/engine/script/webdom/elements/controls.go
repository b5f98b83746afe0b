package elements

import (
	"golang.org/x/net/html/atom"

	"gander/core/engine/script/webdom/tree"
)

// associations is how the forms, controls and labels of one tree belong together.
type associations struct {
	parts *tree.List
	stamp tree.Stamp
	// listed has the controls of each form, elements those but for image buttons, and labels the labels of each control.
	listed, elements, labels map[*tree.Node][]*tree.Node
}

func isFormPart(n *tree.Node) bool {
	tag := n.Tag()
	return tag == atom.Form || tag == atom.Label || isListed(n) || isLabelable(n)
}

// associationsOf returns those of the tree that n is in.
func associationsOf(n *tree.Node) *associations {
	root := n.Root()
	r := tree.Same(root, "associations", func() *associations { return &associations{parts: root.Descendants("", isFormPart)} })
	now := r.parts.Stamp()
	if now == r.stamp {
		return r
	}
	r.stamp, r.listed, r.elements, r.labels = now, map[*tree.Node][]*tree.Node{}, map[*tree.Node][]*tree.Node{}, map[*tree.Node][]*tree.Node{}
	for part := range r.parts.Each() {
		if part.Tag() == atom.Label {
			control := labelled(part)
			r.labels[control] = append(r.labels[control], part)
		} else if owner := FormOwner(part); owner != nil {
			if r.listed[owner] = append(r.listed[owner], part); inputType(part) != "image" {
				r.elements[owner] = append(r.elements[owner], part)
			}
		}
	}
	return r
}

// Listed returns the controls of a form, image buttons among them. The caller must not change the slice.
func Listed(owner *tree.Node) []*tree.Node { return associationsOf(owner).listed[owner] }

func formElements(owner *tree.Node) *tree.List {
	return tree.Same(owner, "elements", func() *tree.List {
		return owner.Computed("HTMLFormControlsCollection", func() []*tree.Node { return associationsOf(owner).elements[owner] })
	})
}

func labelsOf(n *tree.Node) any {
	return n.Computed("NodeList", func() []*tree.Node { return associationsOf(n).labels[n] })
}

// formProperty returns the control, or the list of them, that a property of a form stands for, or nil.
func (x *Elements) formProperty(owner *tree.Node, key string) any {
	// The form's own members are read all the while that it is built, when its controls must not be worked out each time.
	if members := x.formMembers(); members[key] {
		root := owner.Root()
		rivals := tree.Same(root, "named like members", func() *tree.List {
			return root.Descendants("", func(n *tree.Node) bool { return members[n.Attr("name")] || members[n.Attr("id")] })
		})
		if rivals.Named(key) == nil {
			return nil
		}
	}
	return formElements(owner).Property(key)
}

func (x *Elements) formMembers() map[string]bool {
	return tree.Same(x.Document.Node, "form members", func() map[string]bool {
		names := map[string]bool{}
		for holder := x.Prototype("HTMLFormElement"); holder != nil; holder = holder.Prototype() {
			for _, name := range holder.GetOwnPropertyNames() {
				names[name] = true
			}
		}
		return names
	})
}

// RadioGroup returns the radio buttons of which at most one is checked, n among them.
func RadioGroup(n *tree.Node) (group []*tree.Node) {
	name, owner, root := n.Attr("name"), FormOwner(n), n.Root()
	if name == "" || root == n {
		return []*tree.Node{n}
	}
	radios := tree.Same(root, "radios", func() *tree.List {
		return root.Descendants("", func(n *tree.Node) bool { return n.Tag() == atom.Input && inputType(n) == "radio" })
	})
	for _, other := range radios.AllNamed(name) {
		if other.Attr("name") == name && FormOwner(other) == owner {
			group = append(group, other)
		}
	}
	return group
}
