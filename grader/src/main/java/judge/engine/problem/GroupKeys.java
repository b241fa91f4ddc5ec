package judge.engine.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.engine.files.Json;
import judge.engine.model.Group;
import judge.engine.model.Points;
import judge.engine.model.Signature;

/** Reads the member {@code groups} of {@code problem.json}. */
public final class GroupKeys {
    private static final int MOST_POINTS = 1_000_000_000;

    private GroupKeys() {}

    /** The samples come first, whether they are named or not. */
    static List<Group> read(Json json) {
        List<String> names = new ArrayList<>(List.of(Group.SAMPLE));
        names.addAll(json.members().keySet());
        List<Group> groups = new ArrayList<>(List.of(new Group(Group.SAMPLE, 0)));
        boolean plain = true;
        double total = 0;
        for (Map.Entry<String, Json> member : json.members().entrySet()) {
            String name = member.getKey();
            Json stated = member.getValue();
            if (!Signature.isIdentifier("_" + name.replace('-', '_'))) {
                throw stated.fault("a group's name is made of letters, digits and dashes");
            }
            if (name.equals(Group.SAMPLE)) {
                stated.integer(0, 0);
                continue;
            }
            Group group = stated.isObject() ? inFull(name, stated, names) : new Group(name, points(stated));
            plain &= !stated.isObject();
            total += group.points();
            groups.add(group);
        }
        if (plain ? !Points.of(total).equals(Points.of(100)) : Points.of(total).isNone()) {
            throw json.fault("the points must add up to " + (plain ? "100" : "more than 0") + ", but add up to "
                    + Points.of(total));
        }
        if (plain && groups.size() == 2) {
            // A problem with one group passes or fails as a whole.
            groups.set(1, new Group(groups.get(1).name(), total, Group.Aggregation.ALL, false, List.of(Group.SAMPLE)));
        }
        return groups;
    }

    private static Group inFull(String name, Json json, List<String> names) {
        json.withKeys("points", "aggregation", "endsAtFailure", "requires");
        List<String> requires = new ArrayList<>();
        for (Json other : json.items("requires")) {
            requires.add(other.oneOf(names));
        }
        Group.Aggregation aggregation = json.has("aggregation")
                ? json.get("aggregation").constant(Group.Aggregation.values())
                : Group.Aggregation.ALL;
        return new Group(name, points(json.get("points")), aggregation, json.flag("endsAtFailure", false), requires);
    }

    /** What a whole problem is worth. */
    public static Points worth(Json json) {
        return Points.of(points(json));
    }

    public static double points(Json json) {
        if (json.real() < 0 || json.real() > MOST_POINTS) {
            throw json.expected("a number of points from 0 to " + MOST_POINTS);
        }
        return json.real();
    }
}
