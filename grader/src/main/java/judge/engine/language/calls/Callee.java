package judge.engine.language.calls;

import java.util.ArrayList;
import java.util.List;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;

/**
 * A function of the solution's that a worker calls. A request names it by its place in {@link #of}.
 *
 * @param declared for a round trip, what the encoder takes and the decoder gives
 * @param reported the argument that is sent back beside the result; -1 for none
 */
public record Callee(Role role, Signature declared, int reported) {
    public enum Role {
        FUNCTION,
        CONSTRUCTOR,
        METHOD,
        /** One new object's first method, and then another's second on the result. */
        ROUND_TRIP
    }

    public static List<Callee> of(Signature signature) {
        if (signature.calling() == Signature.Calling.ROUND_TRIP) {
            return List.of(new Callee(Role.ROUND_TRIP, signature, -1));
        }
        if (!signature.isClass()) {
            boolean wantsTheFirst = signature.calling() == Signature.Calling.PREFIX || copiesAList(signature);
            return List.of(
                    new Callee(Role.FUNCTION, signature.written(), wantsTheFirst ? 0 : signature.changedParameter()));
        }
        List<Callee> callees = new ArrayList<>();
        for (Signature member : signature.members()) {
            callees.add(new Callee(callees.isEmpty() ? Role.CONSTRUCTOR : Role.METHOD, member, -1));
        }
        return callees;
    }

    static boolean copiesAList(Signature signature) {
        return signature.returns().kind() == ValueType.Kind.RANDOM_NODE
                && !signature.parameters().isEmpty()
                && signature.parameters().get(0).type().equals(signature.returns());
    }

    /** For a worker that calls by reflection: its role, {@code reported}, and the types of its result and parameters. */
    public Value described() {
        List<Value> parameters = new ArrayList<>();
        for (Signature.Parameter parameter : declared.parameters()) {
            parameters.add(described(parameter.type()));
        }
        return Value.list(role.name(), reported, described(declared.returns()), parameters);
    }

    private static Value described(ValueType type) {
        return Value.list(type.innermost().kind().name(), type.depth());
    }
}
