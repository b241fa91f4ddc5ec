package judge.authoring.suites;

import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Value;
import judge.problem.TextFiles;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A part of a manifest. Scalars stay as they were typed, since only the signature tells {@code 007} or {@code no} from a string. */
record Yaml(Node node) {
    private static final int LARGEST = 16 << 20;

    static Yaml read(Path file) {
        if (file.toFile().length() > LARGEST) {
            throw new Refusal("the manifest is over " + Notation.size(LARGEST));
        }
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(LARGEST);
        options.setMaxAliasesForCollections(1000);
        try {
            Node root = new org.yaml.snakeyaml.Yaml(options).compose(new StringReader(TextFiles.read(file)));
            if (!(root instanceof MappingNode)) {
                throw new Refusal("the manifest is empty, or has no keys");
            }
            return new Yaml(root);
        } catch (YAMLException e) {
            throw new Refusal(
                    "the manifest is not valid YAML"
                            + (e instanceof MarkedYAMLException marked && marked.getProblemMark() != null
                                    ? ", at line " + (marked.getProblemMark().getLine() + 1)
                                    : ""),
                    e);
        }
    }

    Refusal fault(String complaint) {
        return new Refusal("line " + (node.getStartMark().getLine() + 1) + " of the manifest: " + complaint);
    }

    boolean isNull() {
        return node.getTag().equals(Tag.NULL);
    }

    boolean isScalar() {
        return node instanceof ScalarNode;
    }

    /** A scalar without quotes. */
    boolean isPlain() {
        return node instanceof ScalarNode scalar && scalar.isPlain();
    }

    /** Empty unless it is a mapping. */
    Map<String, Yaml> members() {
        Map<String, Yaml> members = new LinkedHashMap<>();
        for (NodeTuple member : node instanceof MappingNode mapping ? mapping.getValue() : List.<NodeTuple>of()) {
            members.put(new Yaml(member.getKeyNode()).text(), new Yaml(member.getValueNode()));
        }
        return members;
    }

    Optional<Yaml> find(String... path) {
        Optional<Yaml> found = Optional.of(this);
        for (String key : path) {
            found = found.map(parent -> parent.members().get(key));
        }
        return found;
    }

    Yaml get(String... path) {
        return find(path).orElseThrow(() -> fault("'" + String.join(".", path) + "' is missing"));
    }

    List<Yaml> items() {
        if (node instanceof SequenceNode sequence) {
            return sequence.getValue().stream().map(Yaml::new).toList();
        }
        throw fault("expected a list");
    }

    String text() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw fault("expected a single value");
    }

    BigDecimal number() {
        try {
            BigDecimal number = new BigDecimal(text().replace("_", ""));
            if (Math.abs((long) number.precision() - number.scale()) > 400) {
                throw fault(text() + " is out of range");
            }
            return number;
        } catch (NumberFormatException e) {
            throw fault("expected a number, but found " + Notation.brief(Value.of(text())));
        }
    }

    long integer() {
        try {
            return number().longValueExact();
        } catch (ArithmeticException e) {
            throw fault(text() + " is not a whole number of 64 bits");
        }
    }

    boolean isTrue(String key) {
        return find(key).filter(flag -> flag.text().equalsIgnoreCase("true")).isPresent();
    }
}
