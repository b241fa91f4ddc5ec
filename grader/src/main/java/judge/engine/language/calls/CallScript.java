package judge.engine.language.calls;

import java.util.ArrayList;
import java.util.List;
import judge.engine.model.Calls;
import judge.engine.model.Notation;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * One request's cases as a list of calls, each a {@link Callee}'s place and its arguments. The worker makes them in order,
 * and answers with a result for each. Classes, sweeps, LeetCode's notation and the ways of calling are all dealt with here.
 */
public final class CallScript {
    private final Signature signature;
    private final List<Callee> callees;
    private final List<Step> steps = new ArrayList<>();
    private final List<Integer> stepsByCase = new ArrayList<>();
    private int nodeCount;
    private long notationLength;

    /** {@code first} is null unless the first argument is a node. */
    private record Step(
            Callee callee, List<Value> sent, @Nullable GivenNodes first, int firstLength) {}

    public CallScript(Signature signature, List<Value> inputs) {
        this.signature = signature;
        this.callees = Callee.of(signature);
        for (Value input : inputs) {
            int before = steps.size();
            if (signature.isClass()) {
                Calls calls = new Calls(signature, input.items());
                for (int call = 0; call < calls.size(); call++) {
                    add(placeOf(calls.member(call)), calls.arguments(call));
                }
            } else {
                add(0, input.items());
            }
            stepsByCase.add(steps.size() - before);
        }
    }

    private int placeOf(Signature member) {
        int place = 0;
        while (!callees.get(place).declared().name().equals(member.name())) {
            place++;
        }
        return place;
    }

    private void add(int place, List<Value> arguments) {
        Callee callee = callees.get(place);
        List<Value> sent = new ArrayList<>(List.of(new Value.Int(place)));
        GivenNodes first = null;
        for (int i = 0; i < callee.declared().parameters().size(); i++) {
            ValueType type = callee.declared().parameters().get(i).type();
            if (i == 0 && type.isNode()) {
                first = given(type, arguments.get(0));
                if (signature.calling() == Signature.Calling.CYCLE) {
                    first.closeCycle(arguments.get(arguments.size() - 1).asLong());
                }
                sent.add(Value.of(first.onTheWire()));
            } else if (first != null && type.isNode() && signature.calling() == Signature.Calling.BY_VALUE) {
                sent.add(Value.of(first.referenceTo(arguments.get(i).asLong())));
            } else {
                sent.add(withTables(type, arguments.get(i)));
            }
        }
        int length = signature.calling() == Signature.Calling.PREFIX
                ? arguments.get(0).items().size()
                : 0;
        steps.add(new Step(callee, sent, first, length));
    }

    private GivenNodes given(ValueType type, Value argument) {
        GivenNodes nodes = new GivenNodes(type.kind(), argument.items(), nodeCount);
        nodeCount += nodes.size();
        return nodes;
    }

    private Value withTables(ValueType type, Value argument) {
        if (!type.innermost().isNode()) {
            return argument;
        }
        return type.isNode()
                ? Value.of(given(type, argument).onTheWire())
                : Value.of(argument.items().stream()
                        .map(item -> withTables(type.element(), item))
                        .toList());
    }

    public Value request() {
        List<Value> calls = new ArrayList<>();
        for (Step step : steps) {
            calls.add(new Value.Seq(step.sent()));
        }
        return new Value.Seq(calls);
    }

    /** An answer for each case. Results that no worker would send are an IllegalArgumentException or one of an index. */
    public List<Value> answers(Value results) throws Unfit {
        List<Value> answers = new ArrayList<>();
        int at = 0;
        for (int count : stepsByCase) {
            List<Value> own = new ArrayList<>();
            for (int end = at + count; at < end; at++) {
                own.add(answer(steps.get(at), results.at(at)));
            }
            answers.add(signature.isClass() ? new Value.Seq(own) : own.get(0));
        }
        return answers;
    }

    private Value answer(Step step, Value sent) throws Unfit {
        Signature declared = step.callee().declared();
        int reported = step.callee().reported();
        Value result = reported < 0 ? sent : sent.at(0);
        if (declared.isVoid()) {
            return reported < 0 ? Value.NULL : inNotation(declared.answerType(), sent.at(1));
        }
        if (signature.calling() == Signature.Calling.PREFIX) {
            return prefix(result, inNotation(declared.parameters().get(0).type(), sent.at(1)), step.firstLength());
        }
        if (!declared.returns().isNode()
                || step.first() == null
                || step.callee().role() != Callee.Role.FUNCTION) {
            return inNotation(declared.returns(), result);
        }
        ReturnedNodes nodes = new ReturnedNodes(result);
        if (signature.calling() != Signature.Calling.PLAIN) {
            return told(nodes, step.first());
        }
        ValueType.Kind kind = declared.returns().kind();
        // A list may be at fault in a more telling way.
        Value answer =
                kind == ValueType.Kind.GRAPH_NODE && nodes.sharesGivenNodes() ? Value.NULL : nodes.inNotation(kind);
        if ((kind == ValueType.Kind.GRAPH_NODE || kind == ValueType.Kind.RANDOM_NODE) && nodes.sharesGivenNodes()) {
            throw new Unfit("nodes of the " + (kind == ValueType.Kind.GRAPH_NODE ? "graph" : "list")
                    + " that it was given, not copies");
        }
        if (Callee.copiesAList(declared) && !new ReturnedNodes(sent.at(1)).areExactly(step.first())) {
            throw new Unfit("with the list that it was given changed");
        }
        return answer;
    }

    private static Value prefix(Value length, Value list, int given) throws Unfit {
        if (!(length instanceof Value.Int count)) {
            throw new Unfit(Notation.brief(length) + " for the length");
        }
        if (count.value() < 0 || count.value() > list.items().size()) {
            throw new Unfit("the length " + count.value() + " for a list of "
                    + Math.min(given, list.items().size()));
        }
        return new Value.Seq(list.items().subList(0, (int) count.value()));
    }

    /** A node that is returned, by its place in the list or by its value. */
    private Value told(ReturnedNodes nodes, GivenNodes given) throws Unfit {
        if (signature.calling() == Signature.Calling.BY_VALUE) {
            if (nodes.isEmpty()) {
                throw new Unfit("no node");
            }
            return new Value.Int(nodes.firstValue());
        }
        if (!nodes.isEmpty() && given.placeOf(nodes.firstGiven()) < 0) {
            throw new Unfit("a node that is not in the list");
        }
        return new Value.Int(nodes.isEmpty() ? -1 : given.placeOf(nodes.firstGiven()));
    }

    private Value inNotation(ValueType type, Value result) throws Unfit {
        if (type.isNode()) {
            Value items = new ReturnedNodes(result).inNotation(type.kind());
            // A few nodes that share their children spell a huge tree, and many of those must not fill the judge's
            // memory.
            notationLength += items.items().size();
            if (notationLength > ReturnedNodes.LONGEST) {
                throw new Unfit("more nodes than any answer has");
            }
            return items;
        }
        if (!type.innermost().isNode() || !(result instanceof Value.Seq list)) {
            return result;
        }
        List<Value> items = new ArrayList<>();
        for (Value item : list.items()) {
            items.add(inNotation(type.element(), item));
        }
        return new Value.Seq(items);
    }
}
