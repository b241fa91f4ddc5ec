package judge.library.suites;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.files.Yaml;
import judge.engine.language.Lexer;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.ValueType;
import judge.engine.model.text.Spelling;

/**
 * A suite's method. The manifest names it and its parameters, but has no result type and no Lists, so those come from the
 * Java solution where there is one, and else from the tests.
 */
record SuiteSignature(Manifest manifest, Optional<String> java) {
    private static final Pattern METHOD = Pattern.compile("Solution(?:\\(\\))?(?:\\.|::)(\\w+)\\(");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

    private String call() {
        return LanguageId.basic().stream()
                .map(language -> language.descriptor().contestCode())
                .flatMap(language -> Stream.ofNullable(manifest.calls().get(language)))
                .map(Yaml::text)
                .findFirst()
                .orElseThrow(() -> new Refusal("it has no call for "
                        + Notation.listed(LanguageId.titles(LanguageId.basic()::contains), "or")));
    }

    /** Those of the languages here. */
    List<String> methodNames() {
        return manifest.calls().entrySet().stream()
                .filter(call -> LanguageId.named(call.getKey())
                        .filter(LanguageId.basic()::contains)
                        .isPresent())
                .flatMap(call -> Pattern.compile("(\\w+)\\(\\{")
                        .matcher(call.getValue().text())
                        .results()
                        .limit(1))
                .map(found -> found.group(1))
                .filter(name ->
                        Signature.isIdentifier(name) && Spelling.folded(name).equals(Spelling.folded(name())))
                .distinct()
                .toList();
    }

    String name() {
        Matcher method = METHOD.matcher(call());
        if (!method.find()) {
            throw unusual();
        }
        return method.group(1);
    }

    private Refusal unusual() {
        return new Refusal("its call does more than pass the inputs to one method");
    }

    /** The parameters that its call passes, in that order. */
    List<String> passed() {
        return PLACEHOLDER
                .matcher(call())
                .results()
                .map(found -> found.group(1))
                .filter(manifest.root().get("entry", "params").members()::containsKey)
                .distinct()
                .toList();
    }

    Signature read() {
        Map<String, Yaml> schemas = manifest.root().get("entry", "params").members();
        List<String> names = passed();
        Optional<Signature> declared = java.flatMap(source -> declaration(source, names.size()));
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < names.size(); i++) {
            ValueType type = ValueType.parse(spelling(requireNonNull(schemas.get(names.get(i))), 0));
            ValueType own = declared.isEmpty()
                    ? type
                    : declared.get().parameters().get(i).type();
            if (!levels(own).equals(levels(type))) {
                throw unusual();
            }
            parameters.add(own + " " + names.get(i));
        }
        return Signature.parse(declared.map(method -> method.returns().toString())
                        .orElseGet(this::resultFromTests) + " " + name() + parameters);
    }

    /** What a value of the type looks like as JSON. */
    private static String levels(ValueType type) {
        if (type.isContainer() || type.isNode()) {
            return "[" + levels(type.element());
        }
        return type.isInteger() || type.kind() == ValueType.Kind.DOUBLE
                ? "0"
                : type.kind() == ValueType.Kind.BOOLEAN ? "true" : "\"";
    }

    private static String spelling(Yaml schema, int depth) {
        String type = schema.get("type").text();
        if (depth > 8) {
            throw schema.fault("the type is nested too deep");
        }
        return switch (type) {
            case "int", "long", "char" -> type;
            case "float", "double" -> "double";
            case "bool" -> "boolean";
            case "string" -> "String";
            case "list_node" -> "ListNode";
            case "tree_node" -> "TreeNode";
            case "array" -> spelling(schema.get("items"), depth + 1) + "[]";
            default -> throw schema.fault("there is no type '" + type + "'");
        };
    }

    /** A public one wins over a helper of the same name. */
    private Optional<Signature> declaration(String source, int parameterCount) {
        List<Lexer.Token> tokens = Lexer.tokens(source, LanguageId.JAVA);
        List<Signature> found = new ArrayList<>();
        String name = name();
        int start = 0;
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).is("{")) {
                String head =
                        tokens.subList(start, i).stream().map(Lexer.Token::text).collect(joining(" "));
                if (head.contains(" " + name + " (")) {
                    parsed(head)
                            .filter(method -> method.parameters().size() == parameterCount)
                            .ifPresent(method -> found.add(head.contains("public ") ? 0 : found.size(), method));
                }
            }
            start = tokens.get(i).is("{")
                            || tokens.get(i).is("}")
                            || tokens.get(i).is(";")
                    ? i + 1
                    : start;
        }
        return found.stream().findFirst();
    }

    private static Optional<Signature> parsed(String head) {
        String plain = head.replaceAll(
                        "java \\. util \\. |\\b(public|private|protected|static|final) |@ \\w+ (\\([^)]*\\) )?", "")
                .replaceAll("\\bfloat\\b", "double")
                .replace("ArrayList", "List")
                .replaceAll("(\\w+)((?: \\[ ])+)(?= [,)])", "$2 $1");
        try {
            return Optional.of(Signature.parse(plain));
        } catch (Refusal notOfKnownTypes) {
            return Optional.empty();
        }
    }

    private String resultFromTests() {
        String call = Spelling.folded(call());
        if (call.contains("nodetoarray")) {
            return call.contains("treenodetoarray") ? "TreeNode" : "ListNode";
        }
        List<Yaml> outs = manifest.root().get("tests").items().stream()
                .flatMap(test -> test.find("out").stream())
                .toList();
        return typeOf(outs, 0);
    }

    private static String typeOf(List<Yaml> values, int depth) {
        if (values.isEmpty() || depth > 8) {
            throw new Refusal("neither a Java solution nor an 'out' tells what its method returns");
        }
        if (values.stream().noneMatch(Yaml::isScalar)) {
            return typeOf(
                            values.stream()
                                    .flatMap(list -> list.items().stream())
                                    .limit(100_000)
                                    .toList(),
                            depth + 1) + "[]";
        }
        Map<String, String> forms = new LinkedHashMap<>();
        forms.put("boolean", "(?i)true|false");
        forms.put("int", "-?(0|[1-9]\\d{0,8})");
        forms.put("long", "-?(0|[1-9]\\d{0,18})");
        forms.put("double", "-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");
        return forms.entrySet().stream()
                .filter(form -> values.stream()
                        .allMatch(value -> value.isPlain() && value.text().matches(form.getValue())))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("String");
    }
}
