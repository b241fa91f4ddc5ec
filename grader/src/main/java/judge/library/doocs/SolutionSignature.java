package judge.library.doocs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.engine.language.Lexer;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.library.constraints.StatementText;
import judge.library.facts.Additions;

/** Finds a problem's signature in its Java solution, with the examples and the Python one to tell which class and methods are asked for. */
record SolutionSignature(String java, String python, PageExample example, StatementText text) {
    String declaration(int number) {
        Map<String, List<String>> classes = publicMembers();
        String name = !example.calls().isEmpty()
                        && classes.containsKey(example.calls().get(0))
                ? example.calls().get(0)
                : classes.containsKey("Solution") ? "" : classes.containsKey("Codec") ? "Codec" : null;
        if (name == null) {
            throw new Refusal("its Java solution has no class that its examples call");
        }
        List<String> members = requireNonNull(classes.get(name.isEmpty() ? "Solution" : name));
        if (name.isEmpty()) {
            String method = members.stream()
                    .filter(head -> !nameOf(head).equals("Solution"))
                    .min(Comparator.comparingInt(this::placeInPython))
                    .orElseThrow(() -> new Refusal("its Java solution has no public method"));
            return new Additions(number, nameOf(method)).called(withExampleNames(method));
        }
        boolean isCodec = example.calls().isEmpty();
        return new Additions(number, name)
                .called(members.stream()
                        .filter(head -> isCodec
                                || nameOf(head).equals(name)
                                || example.calls().contains(nameOf(head))
                                || text.whole().contains(nameOf(head) + "("))
                        .map(head -> head + "; ")
                        .collect(joining("", "class " + name + " { ", "}")));
    }

    private static String nameOf(String head) {
        return head.substring(0, head.indexOf('(')).strip().replaceFirst(".* ", "");
    }

    /** Python's helpers are mostly inside the method, or after it. */
    private int placeInPython(String head) {
        int place = python.indexOf("\n    def " + nameOf(head) + "(", python.indexOf("class Solution"));
        return place < 0 ? Integer.MAX_VALUE : place;
    }

    /** A solution may have renamed a parameter that the constraints name. */
    private String withExampleNames(String head) {
        Signature own = Signature.parse(head);
        List<String> names = example.names();
        if (names.size() != own.parameters().size() || Set.copyOf(names).equals(Set.copyOf(own.parameterNames()))) {
            return head;
        }
        List<Signature.Parameter> parameters = new ArrayList<>();
        for (Signature.Parameter parameter : own.parameters()) {
            String shown = names.get(parameters.size());
            boolean keeps = (isConstrained(parameter.name())
                            && !isConstrained(shown)
                            && parameter.name().length() > 1)
                    || !Signature.isIdentifier(shown);
            parameters.add(keeps ? parameter : new Signature.Parameter(parameter.type(), shown));
        }
        return new Signature(own.returns(), own.name(), parameters).toString();
    }

    private boolean isConstrained(String name) {
        return text.constraints().stream().anyMatch(line -> line.matches(".*\\b" + name + "\\b.*"));
    }

    /** The heads of each top-level class's public methods and constructors. */
    private Map<String, List<String>> publicMembers() {
        Map<String, List<String>> classes = new HashMap<>();
        List<String> members = new ArrayList<>();
        List<String> head = new ArrayList<>();
        int depth = 0;
        for (Lexer.Token token : Lexer.tokens(java, LanguageId.JAVA)) {
            if (token.is("{") && depth == 0 && head.contains("class") && head.indexOf("class") + 1 < head.size()) {
                members = classes.computeIfAbsent(head.get(head.indexOf("class") + 1), unused -> new ArrayList<>());
            } else if (token.is("{")
                    && depth == 1
                    && head.contains("public")
                    && head.contains("(")
                    && !head.contains("=")) {
                members.add(String.join(" ", head.subList(head.indexOf("public") + 1, head.lastIndexOf(")") + 1))
                        .replaceAll("\\b(static|final) ", "")
                        .replaceAll("\\bNode\\b", nodeType())
                        .replaceAll(" (?=[(\\[\\],<>)])", ""));
            }
            depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
            if (token.is("{") || token.is("}") || token.is(";")) {
                head.clear();
            } else {
                head.add(token.text());
            }
        }
        return classes;
    }

    /** Told by the fields that the solution's opening comment lists. */
    private String nodeType() {
        Set<String> links = Pattern.compile("Node>? (\\w+);")
                .matcher(java.replaceFirst("(?s)class Solution.*", ""))
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
        return links.equals(Set.of("neighbors"))
                ? "GraphNode"
                : links.equals(Set.of("children"))
                        ? "NaryNode"
                        : links.equals(Set.of("next", "random")) ? "RandomNode" : "OtherNode";
    }
}
