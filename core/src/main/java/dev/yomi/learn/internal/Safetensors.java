package dev.yomi.learn.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * A safetensors file that has been read: the length of a JSON header in eight bytes, the header,
 * and the tensors' elements, all little-endian. Every error names the file.
 */
public final class Safetensors {
  static final String VERSION_KEY = "yomi.format";
  static final String VERSION = "1";

  private static final String METADATA = "__metadata__";
  private static final int LONGEST_HEADER = 1 << 20;
  private static final int NAMES_SHOWN = 8;

  private record Tensor(String type, List<Integer> shape, int start, int end) {}

  private final String name;
  private final Map<String, Tensor> tensors = new TreeMap<>();
  private Map<?, ?> notes = Map.of();
  private ByteBuffer data = ByteBuffer.allocate(0);

  private Safetensors(String name) {
    this.name = name;
  }

  public static Safetensors read(Path file, int limitMib) throws IOException {
    try (InputStream in = new FileInputStream(file.toFile())) {
      return parse(file.toString(), NamedFiles.read(file.toString(), in, limitMib));
    }
  }

  public static Safetensors parse(String name, byte[] bytes) throws IOException {
    Safetensors file = new Safetensors(name);
    if (bytes.length <= Long.BYTES) {
      throw file.refusal(bytes.length == 0 ? "it is empty" : "it is cut short");
    }
    ByteBuffer all = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    long length = all.getLong();
    if (length < 2 || length > LONGEST_HEADER || "{ \t\r\n".indexOf(bytes[Long.BYTES]) < 0) {
      throw file.refusal("not a safetensors file");
    }
    if (length > all.remaining()) {
      throw file.refusal("it is cut short");
    }
    file.data = all.position(Long.BYTES + (int) length).slice();
    try {
      file.readHeader(HeaderParser.parse(new String(bytes, Long.BYTES, (int) length, UTF_8)));
    } catch (ParseException e) {
      throw file.refusal("its header is damaged at character " + e.getErrorOffset());
    }
    return file;
  }

  private void readHeader(Map<String, Object> header) throws IOException {
    if (header.remove(METADATA) instanceof Map<?, ?> given) {
      notes = given;
    }
    // Another program's file may have no version, and then has the first.
    if (notes.containsKey(VERSION_KEY) && !note(VERSION_KEY).equals(VERSION)) {
      throw refusal("it has format " + note(VERSION_KEY) + ", and this Yomi reads " + VERSION);
    }
    for (var entry : header.entrySet()) {
      Map<?, ?> fields = entry.getValue() instanceof Map<?, ?> map ? map : Map.of();
      List<Integer> offsets = numbers(entry.getKey(), fields, "data_offsets");
      if (offsets.size() != 2 || offsets.get(0) > offsets.get(1)) {
        throw refusal(entry.getKey() + " has no valid data_offsets");
      }
      List<Integer> shape = numbers(entry.getKey(), fields, "shape");
      String type = String.valueOf(fields.get("dtype"));
      tensors.put(entry.getKey(), new Tensor(type, shape, offsets.get(0), offsets.get(1)));
    }
    List<Tensor> inOrder = new ArrayList<>(tensors.values());
    inOrder.sort(Comparator.comparingInt(Tensor::start).thenComparingInt(Tensor::end));
    int end = 0;
    for (Tensor tensor : inOrder) {
      if (tensor.start() != end) {
        throw refusal("its tensors overlap or leave a gap");
      }
      end = tensor.end();
    }
    if (end != data.limit()) {
      throw refusal(end > data.limit() ? "it is cut short" : "bytes follow its last tensor");
    }
  }

  private List<Integer> numbers(String tensor, Map<?, ?> fields, String key) throws IOException {
    if (fields.get(key) instanceof List<?> list
        && list.stream().allMatch(Integer.class::isInstance)) {
      return list.stream().map(Integer.class::cast).toList();
    }
    throw refusal(tensor + " has no valid " + key);
  }

  public IOException refusal(String cause) {
    return new IOException(name + ": " + cause);
  }

  public Set<String> names() {
    return tensors.keySet();
  }

  List<String> someNames() {
    return names().stream().limit(NAMES_SHOWN).toList();
  }

  public String note(String key) throws IOException {
    if (notes.get(key) instanceof String text) {
      return text;
    }
    throw refusal("its metadata has no text for " + key);
  }

  public Optional<String> optionalNote(String key) {
    return notes.get(key) instanceof String text ? Optional.of(text) : Optional.empty();
  }

  List<Integer> shape(String tensor) throws IOException {
    return find(tensor).shape();
  }

  private Tensor find(String tensor) throws IOException {
    Tensor found = tensors.get(tensor);
    if (found == null) {
      throw refusal("it has no tensor " + tensor);
    }
    return found;
  }

  /** The bytes in an element of a type. */
  static int widthOf(String type) {
    return Integer.parseInt(type.replaceAll("\\D", "")) / 8;
  }

  /** The elements of a tensor that must have one of these types, and this shape. */
  public ByteBuffer elements(String tensor, List<String> types, int... shape) throws IOException {
    Tensor found = find(tensor);
    if (!types.contains(found.type())) {
      throw refusal(tensor + " must be of a type in " + types + ", but is " + found.type());
    }
    if (!found.shape().equals(Arrays.stream(shape).boxed().toList())) {
      throw refusal(
          tensor + " must have the shape " + Arrays.toString(shape) + ", not " + found.shape());
    }
    long length =
        Arrays.stream(shape).asLongStream().reduce(widthOf(found.type()), (a, b) -> a * b);
    if (length != found.end() - found.start()) {
      throw refusal("the bytes of " + tensor + " do not match its shape");
    }
    return data.slice(found.start(), (int) length).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Finite numbers of any floating-point type. */
  public float[] floats(String tensor, int... shape) throws IOException {
    ByteBuffer in = elements(tensor, List.of("F32", "F64", "F16", "BF16"), shape);
    String type = find(tensor).type();
    float[] values = new float[in.remaining() / widthOf(type)];
    for (int at = 0; at < values.length; at++) {
      values[at] =
          switch (type) {
            case "F32" -> in.getFloat();
            case "F64" -> (float) in.getDouble();
            case "F16" -> fromHalf(in.getShort());
            default -> Float.intBitsToFloat(in.getShort() << 16);
          };
      if (!Float.isFinite(values[at])) {
        throw refusal(tensor + " holds " + values[at]);
      }
    }
    return values;
  }

  /** Java 17 has no {@code Float.float16ToFloat}. The factor is the gap between the exponents. */
  private static float fromHalf(short half) {
    float size =
        (half & 0x7C00) == 0x7C00
            ? ((half & 0x3FF) == 0 ? Float.POSITIVE_INFINITY : Float.NaN)
            : Float.intBitsToFloat((half & 0x7FFF) << 13) * 0x1p112f;
    return half < 0 ? -size : size;
  }
}
