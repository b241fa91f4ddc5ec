package judge.library.constraints;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Expression;
import judge.engine.model.bounds.Typing;
import judge.library.facts.StatedShapes;

/** Reads a constraint that is a sentence. Each form that it knows is a pattern, and what that says of the things that it is about. */
final class Phrases {
    private static final String PATH = "\\w+(?:\\[\\w+])*(?:\\.length)?";
    private static final String SUBJECT = "(?:both |all |each |every |the |given |strings? |arrays? |of )*(?<subject>"
            + PATH + "(?:(?:, and |, | and | or )" + PATH + ")*)";
    private static final String IS = " (?:is|are|will be)(?: guaranteed to be)?";
    private static final String UNIQUE = "(?:pairwise )?(?:unique|distinct|different)";
    private static final String ITEMS =
            "(?:all |each |every |the |given )*(?<noun>value|integer|element|number|string|word|name|character|pair|point|position|id|coordinate|letter)s?";
    private static final String NODES =
            "(?:the )?(?:total )?number of (?:the )?nodes (?:in |of )?(?<which>[\\w -]*?) ?(?:is|will be|are)";
    private static final String RANGE = " (?:in the range|the range|in range|between|in)(?: of)? \\[(?<range>.*)]";
    private static final String AT_MOST =
            " (?:(?:will|does|do) not exceed|won't exceed|doesn't exceed|is at most|is (?:less|smaller) than or equal(?: to)?|<=) (?<most>.+)";

    private final Typing typing;
    private final Names names;
    private final StatementText text;
    private final Map<Pattern, Function<Matcher, Stream<String>>> forms = new LinkedHashMap<>();

    private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

    Phrases(Typing typing, Names names, StatementText text) {
        this.typing = typing;
        this.names = names;
        this.text = text;
        ofContents();
        ofOrder();
        ofNodes();
        ofEdges();
    }

    /** The rules of the first form that fits it, as formulas in the parameters. None if no form does. */
    List<Expression> rules(String line) {
        String sentence = line.replaceFirst(
                "(?i)^(?:it is|it's) guaranteed that |^the (?:input|inputs|tests?|test ?cases) (?:is|are) generated (?:such|so) that ",
                "");
        for (Map.Entry<Pattern, Function<Matcher, Stream<String>>> form : forms.entrySet()) {
            Matcher found = form.getKey().matcher(sentence);
            try {
                List<Expression> rules = found.matches()
                        ? form.getValue()
                                .apply(found)
                                .map(Expression::parse)
                                .flatMap(rule -> names.meanings(rule).stream())
                                .toList()
                        : List.of();
                rules.forEach(rule -> StatedShapes.check(typing, rule));
                if (!rules.isEmpty()) {
                    return rules;
                }
            } catch (Refusal aboutSomethingElse) {
                // A later form may fit.
            }
        }
        return List.of();
    }

    private void form(String pattern, Function<Matcher, Stream<String>> rules) {
        forms.put(
                COMPILED.computeIfAbsent(pattern, unused -> Pattern.compile(pattern, Pattern.CASE_INSENSITIVE)), rules);
    }

    /** {@code rule} has # for each subject. */
    private void about(String predicate, String rule) {
        form(SUBJECT + predicate, found -> subjects(found).map(subject -> rule.replace("#", subject.toString())));
    }

    private Stream<Expression> subjects(Matcher found) {
        return Formulas.terms(found.group("subject").replaceAll(",? (and|or) ", ", ")).stream()
                .flatMap(subject -> names.meanings(subject).stream());
    }

    private ValueType type(Expression subject) {
        return typing.typeWithIndexes(subject);
    }

    private static String quoted(String words) {
        return Value.of(words).notation();
    }

    private void ofContents() {
        form(
                SUBJECT + IS
                        + " (?:either |one of |only )?[\\[{]?(?<choices>(?:(?:-?\\d+(?:\\^\\d+ - 1)?|\"[^\"]*\")(?:, or |, | or |, and )?)+)[\\]}]?",
                found -> subjects(found)
                        .map(subject -> type(subject).kind() == ValueType.Kind.CHAR
                                ? alphabet(subject, found.group("choices"))
                                : "oneOf(" + subject + ", ["
                                        + found.group("choices").replaceAll(",? (or|and) ", ", ") + "])"));
        form(
                SUBJECT
                        + "(?: only| will)* (?:consists?|contains?|is|are|is made|are made|is composed|has)(?: only)?(?: of)? (?<words>.+)",
                found -> subjects(found).map(subject -> alphabet(subject, found.group("words"))));
        form(
                SUBJECT + "(?: only)? (?:consists?|contains?)(?: only)?(?: of)?(?: only)? 0'?s? (?:and|or) 1'?s?",
                found -> subjects(found).map(subject -> "oneOf(" + subject + ", [0, 1])"));
        about(IS + " a binary string", "alphabet(#, '01')");
        about(IS + " (?:an? )?even(?: integer| number)?", "# % 2 == 0");
        about(IS + " (?:an? )?odd(?: integer| number)?", "# % 2 == 1");
        about(" has an even length", "#.length % 2 == 0");
        about(IS + " (?:an integer|integers)", "# == #");
        form(
                SUBJECT + IS + " (?:a multiple of|divisible by) (?<by>.+)",
                found -> subjects(found).map(subject -> subject + " % (" + found.group("by") + ") == 0"));
        form(SUBJECT + IS + RANGE, found -> subjects(found).map(subject -> within(subject.toString(), found)));
        about(
                " (?:does not|do not|doesn't|will not|has no|have no|contains no)(?: have| contain)?(?: any)? leading zero(?:e?s)?(?:,? except .*)?",
                "pattern(#, '0|[^0].*')");
        about(
                " (?:does not|do not|doesn't|has no|contains no)(?: have| contain)?(?: any)? leading (?:or|and) trailing spaces?",
                "pattern(#, '[^ ](.*[^ ])?')");
        about(" consists? of words (?:that are )?separated by (?:a )?single spaces?.*", "pattern(#, '[^ ]+( [^ ]+)*')");
        form(
                "(?:all )?(?:the )?words (?:in|of) " + SUBJECT + " are separated by (?:a )?single spaces?",
                found -> subjects(found).map(subject -> "pattern(" + subject + ", '[^ ]+( [^ ]+)*')"));
        form(
                "there are no leading or trailing spaces",
                found -> names.parameters(ValueType.STRING::equals).stream()
                        .limit(1)
                        .map(words -> "pattern(" + words + ", '[^ ](.*[^ ])?')"));
        form(
                "(?:the )?(?:sum of|total length of)(?: all| the)*(?: lengths of| strings in| words in)? " + SUBJECT
                        + "(?: over all i)?" + AT_MOST,
                found -> subjects(found)
                        .map(subject -> "sum("
                                + (subject instanceof Expression.Name
                                                && type(subject).element().hasLength()
                                        ? subject + "[*].length"
                                        : subject.toString().replace("[i]", "[*]"))
                                + ") <= " + Formulas.terms(found.group("most")).get(0)));
        form(
                "at most (?<most>[\\d^* ,]+) (?:total )?calls?(?: in total| total)? (?:will be|are|in total will be) made.*",
                found -> Stream.of("calls.length <= 1 + "
                        + Formulas.terms(found.group("most")).get(0)));
    }

    private String alphabet(Expression subject, String words) {
        return "alphabet(" + subject + ", "
                + quoted(CharacterWords.alphabet(words).orElseThrow(() -> new Refusal(words))) + ")";
    }

    private static String within(String subject, Matcher found) {
        List<Expression> ends = Formulas.terms(found.group("range"));
        return ends.get(0) + " <= " + subject + " <= " + ends.get(ends.size() - 1);
    }

    private void ofOrder() {
        Function<Matcher, Stream<String>> distinct = found -> subjects(found)
                .map(subject ->
                        distinct(subject, found.pattern().pattern().contains("<noun>") ? found.group("noun") : ""));
        form(ITEMS + "(?: in| of)? " + SUBJECT + IS + " " + UNIQUE, distinct);
        form(SUBJECT + IS + " " + UNIQUE, distinct);
        form(SUBJECT + " (?:consists? of|contains?) " + UNIQUE + " " + ITEMS, distinct);
        form(
                SUBJECT + " (?:contains? no|has no|does not contain(?: any)?) duplicates?(?: values| elements)?",
                distinct);
        form("there are no duplicates? (?:values |elements |strings |words )?in " + SUBJECT, distinct);
        form(
                "(?:all |the )*(?:pairs?|points?|coordinates)(?: of)? [\\[(](?<subject>\\w+), ?\\w+[\\])]" + IS + " "
                        + UNIQUE + ".*",
                found -> subjects(found).map(this::distinctPairs));
        about(IS + " sorted in (?:an? )?(?:non-decreasing|ascending|increasing) order", "sorted(#)");
        about(IS + " (?:a )?(?:sorted|non-decreasing)(?: array)?", "sorted(#)");
        about(IS + " (?:sorted in )?(?:a )?strictly (?:increasing|ascending)(?: order| array)?", "increasing(#)");
        about(IS + " sorted in (?:non-increasing|descending) order", "descending(#)");
        form(
                SUBJECT + IS + " (?:a permutation|an anagram) of (?<other>" + PATH + ")",
                found -> subjects(found).map(subject -> "permutes(" + subject + ", " + found.group("other") + ")"));
        form(
                SUBJECT + IS
                        + " (?:a )?permutations? of (?:all |the |integers |numbers |values |from |in |range )*\\[?(?<first>[01])(?:, (?:[12], )*(?:\\.\\.\\.,? )?| to | ?\\.\\.\\.? ?)(?<last>\\w+(?:\\.length)?(?: ?- ?1)?)]?",
                found -> subjects(found)
                        .flatMap(subject -> Stream.of(
                                "distinct(" + subject + ")",
                                found.group("first") + " <= " + subject + "[i] <= " + subject + ".length"
                                        + (found.group("first").equals("0") ? " - 1" : ""))));
    }

    /** Of an item such as {@code grid[i][j]}, it is said of all such items; and so it is of a grid's numbers. */
    private String distinct(Expression subject, String noun) {
        boolean isOfNumbers = noun.matches("(?i)value|integer|element|number");
        ValueType type = type(subject);
        if (subject instanceof Expression.Name) {
            return "distinct(" + subject + (isOfNumbers && type.depth() == 2 ? "[*][*])" : ")");
        }
        if (type.hasLength() && (type.isContainer() ? isOfNumbers : noun.matches("(?i)character|letter"))) {
            return "distinct(" + subject + ")";
        }
        String spread = subject.toString().replaceAll("\\[[a-z]\\w*]", "[*]");
        return "distinct(" + spread.replaceFirst("^(\\w+)\\[\\*]$", "$1") + ")";
    }

    private String distinctPairs(Expression column) {
        String list = column.names().iterator().next();
        boolean isPair = names.implied().contains(Expression.parse(list + "[i].length == 2"));
        return isPair ? "distinct(" + list + ")" : graph(list, "");
    }

    private void ofNodes() {
        form(NODES + RANGE, found -> nodes(found.group("which")).map(nodes -> within(nodes + ".length", found)));
        form(
                NODES + " (?<count>\\w+)",
                found -> nodes(found.group("which")).map(nodes -> nodes + ".length == " + found.group("count")));
        form(
                "(?:each node's value|the value of each node(?: in the tree)?|the values of the nodes)" + IS + RANGE,
                found -> nodes("").map(nodes -> within(nodes + "[i]", found)));
        form(
                "(?:all |the )*(?:nodes?(?:'s?)? )?values(?: \\w+\\[i])?(?: (?:of|in) (?:the|each) (?:nodes|tree|list|linked list))*"
                        + IS + " " + UNIQUE
                        + "|(?:each node|all (?:the )?nodes)(?: in the tree)? (?:has|have|will have) (?:a )?unique values?",
                found -> nodes("").map(nodes -> "distinct(" + nodes + ")"));
        form(
                "\\w+" + IS
                        + " a (?:valid )?(?:binary search tree|BST)|the (?:given )?tree is (?:guaranteed to be )?a (?:valid )?binary search tree",
                found -> nodes("").map(nodes -> "searchTree(" + nodes + ")"));
        // No more nodes than that cannot be deeper.
        form(
                "the (?:depth|height) of the (?:n-ary )?tree" + AT_MOST,
                found -> nodes("").map(nodes -> nodes + ".length <= " + found.group("most")));
        form(
                "the (?:linked )?list is (?:guaranteed to be )?sorted in (?:ascending|non-decreasing) order",
                found -> nodes("").map(nodes -> "sorted(" + nodes + ")"));
    }

    private Stream<String> nodes(String words) {
        List<String> named = names.mentioned(words, ValueType::isNode);
        return (named.isEmpty() ? names.parameters(ValueType::isNode) : named).stream();
    }

    private void ofEdges() {
        form(
                SUBJECT + " (?:represents?|forms?|is|describes?)(?: a)?(?: valid)? trees?",
                found -> subjects(found)
                        .map(list ->
                                type(list).depth() == 1 ? "parents(" + list + ")" : graph(list.toString(), "tree")));
        form(
                "the (?:given )?(?:graph|input|edges)" + " (?:is|represents?|forms?) a(?: valid)? tree",
                found -> edges().map(list -> graph(list, "tree")));
        form(
                "there (?:are|is|will be) no (?:self-loops? (?:or|and) (?:no )?)?(?:repeated|duplicate|multiple|parallel) \\w+(?: (?:or|and) (?:no )?self-loops?)?(?: in the graph)?|there (?:is|will be) at most one (?:edge|road|highway|connection) (?:between|connecting) .*|all (?:the )?edges are "
                        + UNIQUE + "|the graph (?:has|contains) no (?:repeated|duplicate|multiple) edges",
                found -> edges().map(list -> graph(list, "")));
        form("the (?:given )?graph is connected", found -> edges().map(list -> graph(list, "connected")));
        form(
                "the (?:given )?graph is (?:a )?(?:directed (?:and )?acyclic(?: graph)?|DAG|acyclic)",
                found -> edges().map(list -> graph(list, "dag")));
    }

    /** The one list of lists of numbers, or else the one that is called so. */
    Stream<String> edges() {
        List<String> lists =
                names.parameters(type -> type.depth() == 2 && type.innermost().isInteger());
        return lists.stream().filter(list -> lists.size() == 1 || list.matches("edge.*|roads|connections"));
    }

    /** Without a kind it is directed or not, as the prose says. */
    String graph(String list, String kind) {
        boolean directed = text.prose().stream()
                        .anyMatch(sentence -> sentence.matches("(?i).*\\b(directed|one-way|unidirectional)\\b.*"))
                && !text.whole().matches("(?is).*(undirected|bi-?directional).*");
        return "graph(" + list + ", " + quoted(!kind.isEmpty() ? kind : directed ? "directed" : "undirected") + ")";
    }
}
