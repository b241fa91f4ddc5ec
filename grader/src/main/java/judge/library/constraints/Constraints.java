package judge.library.constraints;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Expression;
import judge.engine.model.bounds.Rule;
import judge.engine.model.bounds.Shapes;
import judge.engine.model.bounds.Typing;
import judge.library.facts.Facts;
import judge.library.facts.StatedShapes;

/** Reads the facts of a problem from its statement. What it does not understand it passes on as a doubt, and never guesses at. */
public final class Constraints {
    private static final int LONGEST_DOUBT = 200;

    private final Typing typing;
    private final Names names;
    private final Phrases phrases;
    private final Set<Expression> rules = new LinkedHashSet<>();

    private Constraints(Signature signature, StatementText text) {
        this.typing = StatedShapes.typingOf(signature);
        this.names = new Names(typing, text);
        this.phrases = new Phrases(typing, names, text);
    }

    /** The examples confirm what the prose seems to say of sizes. */
    public static Facts read(int number, Signature signature, StatementText text, List<List<Value>> examples) {
        Constraints reader = new Constraints(signature, text);
        List<Map<String, Value>> shown = signature.isClass()
                ? List.of()
                : examples.stream().map(signature::byName).toList();
        List<String> unread = text.constraints().stream()
                .filter(line -> !reader.reads(line))
                .collect(Collectors.toCollection(ArrayList::new));
        reader.names.implied().stream()
                .flatMap(rule -> reader.meant(rule).stream())
                .filter(rule -> reader.holdsIn(shown, rule))
                .forEach(reader.rules::add);
        reader.addStructures(text, shown);
        List<String> rules = reader.rules.stream().map(Expression::toString).toList();
        for (String parents : reader.names.parameters(type -> type.depth() == 1)) {
            if (rules.contains("parents(" + parents + ")")) {
                unread.removeIf(line -> line.matches("0 <= " + parents + "\\[i] <=? n( - 1)?,? for .*"));
                rules = rules.stream()
                        .filter(rule -> !rule.contains(parents + "[") || rule.endsWith("] < i"))
                        .toList();
            }
        }
        List<String> doubts = Stream.of(
                        unread.stream().map(line -> "this constraint is not understood: " + line),
                        Promises.beyond(rules, text, reader.names).stream()
                                .map(sentence ->
                                        "the judge cannot check what may be a promise about the inputs: " + sentence),
                        reader.textsOfAnyCharacters().map(name -> "nothing says which characters " + name + " has"))
                .flatMap(some -> some)
                .map(doubt -> Notation.shortened(doubt.replaceFirst("\\.$", ""), LONGEST_DOUBT))
                .toList();
        return new Facts(number, signature.toString(), rules, doubts, AnswerWords.of(signature, text));
    }

    private Stream<String> textsOfAnyCharacters() {
        return names
                .parameters(type -> List.of(ValueType.Kind.STRING, ValueType.Kind.CHAR)
                        .contains(type.innermost().kind()))
                .stream()
                .filter(name -> !name.equals(Shapes.CALLS))
                .filter(name -> rules.stream()
                        .noneMatch(
                                rule -> rule.toString().matches("(?s)(alphabet|pattern|oneOf)\\(" + name + "\\b.*")));
    }

    private boolean reads(String line) {
        if (Names.isTuple(line)
                || Promises.isOfTheAnswerSize(line)
                || line.matches("(?i)answers within .* will be accepted.*")) {
            return true;
        }
        String plain = names.withNodes(line);
        List<List<Expression>> compared =
                Formulas.comparisons(plain).stream().map(this::meant).toList();
        List<Expression> read = compared.isEmpty() || compared.contains(List.of())
                ? phrases.rules(plain)
                : compared.stream().flatMap(List::stream).toList();
        // What is understood of a line holds whatever the rest of it says.
        Stream.concat(compared.stream().flatMap(List::stream), read.stream())
                .map(Constraints::tidied)
                .filter(rule -> !isTrivial(rule))
                .forEach(rules::add);
        return !read.isEmpty();
    }

    /** None if it means nothing for the parameters. */
    private List<Expression> meant(Expression rule) {
        try {
            List<Expression> meant =
                    names.meanings(rule).stream().map(Constraints::tidied).toList();
            meant.forEach(one -> StatedShapes.check(typing, one));
            return meant;
        } catch (Refusal ofSomethingElse) {
            return List.of();
        }
    }

    /** People write {@code sum(nums[i])} for the sum over every i, and say that rows are as long as the first to mean a rectangle. */
    private static Expression tidied(Expression rule) {
        Matcher rows =
                Pattern.compile("(\\w+)\\[\\w]\\.length == \\1\\[\\w]\\.length").matcher(rule.toString());
        return rows.matches()
                ? Expression.parse("rectangular(" + rows.group(1) + ")")
                : rule.rewritten(part -> part instanceof Expression.Call call
                                && call.function().matches("sum|min|max")
                                && call.arguments().size() == 1
                        ? Expression.parse(call.toString().replaceAll("\\[[a-z]]", "[*]"))
                        : part);
    }

    /** As is left of the equality that gave a name its meaning. */
    private static boolean isTrivial(Expression rule) {
        return rule instanceof Expression.Call call
                && call.function().equals("==")
                && (call.first().equals(call.second())
                        || isUndone(call.first(), call.second())
                        || isUndone(call.second(), call.first()));
    }

    private static boolean isUndone(Expression plain, Expression worked) {
        return worked.toString()
                .matches("\\d+ \\* \\(\\(?" + Pattern.quote(plain.toString()) + ".* / \\d+\\).*|"
                        + Pattern.quote(plain.toString()) + " (\\+ (\\d) - \\2|- (\\d) \\+ \\3)");
    }

    private boolean holdsIn(List<Map<String, Value>> examples, Expression rule) {
        return !isTrivial(rule)
                && (rule.toString().startsWith("rectangular")
                        || examples.stream().allMatch(typing.rule(rule)::holds));
    }

    /** Trees and rectangles, which many statements name in the prose alone. */
    private void addStructures(StatementText text, List<Map<String, Value>> examples) {
        String opening = String.join(
                " ", text.prose().subList(0, Math.min(2, text.prose().size())));
        if (opening.matches(
                "(?i).*\\b(?:given|there is|there exists|have|consider) (?:an?|two) (?:[\\w-]+,? ){0,4}trees?\\b.*")) {
            phrases.edges()
                    .filter(edges -> edges.startsWith("edge")
                            && names.parameters(ValueType::isNode).isEmpty())
                    .forEach(edges -> rules.add(Expression.parse(phrases.graph(edges, "tree"))));
        }
        if (opening.matches("(?i).*\\bgiven (?:the |a )?(?:root|\\w+ node) of an? (?:binary search tree|BST).*")) {
            names.parameters(type -> type.kind() == ValueType.Kind.TREE_NODE)
                    .forEach(root -> rules.add(Expression.parse("searchTree(" + root + ")")));
        }
        // Rows of one length are always allowed where every example has them, unless they are words.
        for (String grid :
                names.parameters(type -> type.isContainer() && type.element().hasLength())) {
            boolean isGrid = requireNonNull(typing.types().get(grid)).element().isContainer()
                    || grid.matches("grid|board|matrix|picture|room|maze|bank|pizza");
            Rule even = typing.rule(Expression.parse(grid + "[i].length == " + grid + "[0].length"));
            boolean isTuple =
                    rules.stream().anyMatch(rule -> rule.toString().matches(grid + "\\[\\w]\\.length == \\d"));
            if (isGrid
                    && !isTuple
                    && !examples.isEmpty()
                    && examples.stream().allMatch(even::holds)
                    && requireNonNull(typing.types().get(grid)).element().kind() != ValueType.Kind.LIST_NODE) {
                rules.add(Expression.parse("rectangular(" + grid + ")"));
            }
        }
    }
}
