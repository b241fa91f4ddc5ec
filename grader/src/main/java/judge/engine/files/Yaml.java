package judge.engine.files;

import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A part of a YAML file, which messages call {@code file}. Scalars stay as they were typed, since only their reader can tell {@code 007} or {@code no} from a string. */
public record Yaml(Node node, String file) {
    private static final int LARGEST = 16 << 20;

    /** A file that must have keys. */
    public static Yaml read(Path path, String file) {
        if (path.toFile().length() > LARGEST) {
            throw new Refusal(file + " is over " + Notation.size(LARGEST));
        }
        return parse(TextFiles.read(path), file)
                .filter(root -> root.node instanceof MappingNode)
                .orElseThrow(() -> new Refusal(file + " is empty, or has no keys"));
    }

    /** Empty for a text without a document. */
    public static Optional<Yaml> parse(String text, String file) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(LARGEST);
        options.setMaxAliasesForCollections(1000);
        options.setMergeOnCompose(true);
        try {
            return Optional.ofNullable(new org.yaml.snakeyaml.Yaml(options).compose(new StringReader(text)))
                    .map(root -> new Yaml(root, file));
        } catch (YAMLException e) {
            throw new Refusal(
                    file + " is not valid YAML"
                            + (e instanceof MarkedYAMLException marked && marked.getProblemMark() != null
                                    ? ", at line " + (marked.getProblemMark().getLine() + 1)
                                    : ""),
                    e);
        }
    }

    public Refusal fault(String complaint) {
        return new Refusal("line " + (node.getStartMark().getLine() + 1) + " of " + file + ": " + complaint);
    }

    public boolean isNull() {
        return node.getTag().equals(Tag.NULL);
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    public boolean isScalar() {
        return node instanceof ScalarNode;
    }

    /** A scalar without quotes. */
    public boolean isPlain() {
        return node instanceof ScalarNode scalar && scalar.isPlain();
    }

    /** Empty unless it is a mapping. */
    public Map<String, Yaml> members() {
        Map<String, Yaml> members = new LinkedHashMap<>();
        for (NodeTuple member : node instanceof MappingNode mapping ? mapping.getValue() : List.<NodeTuple>of()) {
            members.put(new Yaml(member.getKeyNode(), file).text(), new Yaml(member.getValueNode(), file));
        }
        return members;
    }

    public Optional<Yaml> find(String... path) {
        Optional<Yaml> found = Optional.of(this);
        for (String key : path) {
            found = found.map(parent -> parent.members().get(key));
        }
        return found;
    }

    public Yaml get(String... path) {
        return find(path).orElseThrow(() -> fault("'" + String.join(".", path) + "' is missing"));
    }

    public List<Yaml> items() {
        if (node instanceof SequenceNode sequence) {
            return sequence.getValue().stream()
                    .map(item -> new Yaml(item, file))
                    .toList();
        }
        throw fault("expected a list");
    }

    public String text() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw fault("expected a single value");
    }

    public BigDecimal number() {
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

    public long integer() {
        try {
            return number().longValueExact();
        } catch (ArithmeticException e) {
            throw fault(text() + " is not a whole number of 64 bits");
        }
    }

    public boolean isTrue(String key) {
        return find(key).filter(flag -> flag.text().equalsIgnoreCase("true")).isPresent();
    }
}
