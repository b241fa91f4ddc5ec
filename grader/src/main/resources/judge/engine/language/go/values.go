package judge

import (
	"reflect"
	"unsafe"
)

// The fields that link each kind of node, whether the judge declared its type or the solution did.
var linkFields = map[string][]string{
	"LIST_NODE":   {"Next"},
	"TREE_NODE":   {"Left", "Right"},
	"RANDOM_NODE": {"Next", "Random"},
	"GRAPH_NODE":  {"Neighbors"},
	"NARY_NODE":   {"Children"},
}

// By their numbers in the request, less one.
var givenNodes []reflect.Value

// shape is a type of the problem's: a kind of value, inside so many slices.
type shape struct {
	kind  string
	depth int
}

func (in *reader) shape() shape {
	in.count()
	return shape{in.text(), in.integer()}
}

func (s shape) item() shape {
	return shape{s.kind, s.depth - 1}
}

// fits takes any integer type for an integer, since LeetCode's own choice varies.
func (s shape) fits(t reflect.Type) bool {
	switch {
	case s.depth > 0:
		return t.Kind() == reflect.Slice && s.item().fits(t.Elem())
	case s.kind == "INT" || s.kind == "LONG":
		return t.Kind() >= reflect.Int && t.Kind() <= reflect.Uint64 && t.Size() >= 4
	case s.kind == "CHAR":
		return t.Kind() == reflect.Uint8 || t.Kind() == reflect.Int32 || t.Kind() == reflect.String
	case linkFields[s.kind] == nil:
		return t.Kind() == map[string]reflect.Kind{"DOUBLE": reflect.Float64, "BOOLEAN": reflect.Bool, "STRING": reflect.String}[s.kind]
	case t.Kind() != reflect.Pointer || t.Elem().Kind() != reflect.Struct:
		return false
	}
	for _, name := range linkFields[s.kind] {
		if link, ok := t.Elem().FieldByName(name); !ok || link.Type != t && link.Type != reflect.SliceOf(t) {
			return false
		}
	}
	value, ok := t.Elem().FieldByName("Val")
	return ok && value.Type.Kind() == reflect.Int
}

func (in *reader) read(s shape, into reflect.Value) {
	switch {
	case s.depth > 0:
		size := in.count()
		into.Set(reflect.MakeSlice(into.Type(), size, size))
		for i := 0; i < size; i++ {
			in.read(s.item(), into.Index(i))
		}
	case into.Kind() == reflect.String:
		into.SetString(in.text())
	case s.kind == "CHAR":
		into.Set(reflect.ValueOf(in.text()[0]).Convert(into.Type()))
	case into.CanInt():
		into.SetInt(int64(in.integer()))
	case into.CanUint():
		into.SetUint(uint64(in.integer()))
	case into.CanFloat():
		into.SetFloat(in.real())
	case into.Kind() == reflect.Bool:
		into.SetBool(in.integer() != 0)
	default:
		in.nodes(layoutOf(s, into.Type()), into)
	}
}

func (out *writer) write(s shape, value reflect.Value) {
	switch {
	case s.depth > 0:
		out.list(value.Len())
		for i := 0; i < value.Len(); i++ {
			out.write(s.item(), value.Index(i))
		}
	case value.Kind() == reflect.String:
		out.text(value.String())
	case s.kind == "CHAR":
		out.text(value.Convert(reflect.TypeOf("")).String())
	case value.CanInt():
		out.integer(value.Int())
	case value.CanUint():
		out.integer(int64(value.Uint()))
	case value.CanFloat():
		out.real(value.Float())
	case value.Kind() == reflect.Bool && value.Bool():
		out.tag('T')
	case value.Kind() == reflect.Bool:
		out.tag('F')
	default:
		out.nodes(layoutOf(s, value.Type()), value)
	}
	if len(*out) > largestReply {
		fail("output", "", nil)
	}
}

// layout has the places of a node's fields.
type layout struct {
	value int
	links []int
}

func layoutOf(s shape, pointer reflect.Type) (l layout) {
	field, _ := pointer.Elem().FieldByName("Val")
	l.value = field.Index[0]
	for _, name := range linkFields[s.kind] {
		field, _ = pointer.Elem().FieldByName(name)
		l.links = append(l.links, field.Index[0])
	}
	return l
}

func (l layout) eachLink(node reflect.Value, visit func(link reflect.Value)) {
	for _, place := range l.links {
		field := node.Elem().Field(place)
		if field.Kind() != reflect.Slice {
			visit(field)
			continue
		}
		for i := 0; i < field.Len(); i++ {
			visit(field.Index(i))
		}
	}
}

func (in *reader) nodes(l layout, into reflect.Value) {
	in.count()
	first, count, before := in.integer(), in.integer(), len(givenNodes)
	for i := 0; i < count; i++ {
		node := reflect.New(into.Type().Elem())
		node.Elem().Field(l.value).SetInt(int64(in.integer()))
		if size, list := in.integer(), node.Elem().Field(l.links[0]); list.Kind() == reflect.Slice && size > 0 {
			list.Set(reflect.MakeSlice(list.Type(), size, size))
		}
		givenNodes = append(givenNodes, node)
	}
	for _, node := range givenNodes[before:] {
		l.eachLink(node, func(link reflect.Value) {
			if number := in.integer(); number > 0 {
				link.Set(givenNodes[number-1])
			}
		})
	}
	if first > 0 {
		into.Set(givenNodes[first-1])
	}
}

func (out *writer) nodes(l layout, first reflect.Value) {
	places := map[unsafe.Pointer]int64{nil: 0}
	var reached []reflect.Value
	var sent []int64
	reach := func(node reflect.Value) int64 {
		place, seen := places[node.UnsafePointer()]
		if !seen {
			reached = append(reached, node)
			place = int64(len(reached))
			places[node.UnsafePointer()] = place
		}
		return place
	}
	reach(first)
	var starts []int
	for i := 0; i < len(reached); i++ {
		starts = append(starts, len(sent))
		sent = append(sent, 0, reached[i].Elem().Field(l.value).Int(), 0)
		l.eachLink(reached[i], func(link reflect.Value) {
			sent[starts[i]+2]++
			sent = append(sent, reach(link))
		})
	}
	for i, node := range givenNodes {
		if place := places[node.UnsafePointer()]; place > 0 {
			sent[starts[place-1]] = int64(i + 1)
		}
	}
	out.list(len(sent))
	for _, number := range sent {
		out.integer(number)
	}
}
