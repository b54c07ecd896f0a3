package dev.yomi.arena.command;

import java.nio.file.Path;

/** What a file holds, detected from its content. An output may replace only its own kind. */
public enum FileKind {
  RECORDING("a recording"),
  RESULTS("a file of results"),
  BEST_SCORES("a file of best scores"),
  LEAGUE_LOG("a league log"),
  PARAMETERS("a parameter file"),
  TUNING_STATE("the state of a tuning run"),
  WEIGHTS("a file of weights"),
  SAMPLES("a file of samples"),
  TRAINING_STATE("the state of a training run"),
  REPLAY_PAGE("a replay page"),
  LADDER_PAGE("a ladder page"),
  TRAINING_PAGE("a training page"),
  BUNDLE("a bundle"),
  FOLDER("a folder"),

  // The kinds below are never a command's output.
  FROZEN_BOT("the description of a frozen bot"),
  EDITED_BUNDLE("a bundle that has been edited"),
  SEVERAL_RECORDINGS("a file of several recordings"),
  /** Missing or blank, or a device or a pipe: writing it loses nothing. */
  EMPTY("empty"),
  DAMAGED("damaged or unreadable"),
  OTHER("a file of another kind");

  // For messages: "FILE is DESCRIPTION".
  final String description;

  FileKind(String description) {
    this.description = description;
  }

  /** Reads no more than the start of the file, and never a pipe. */
  public static FileKind of(Path file) {
    return FileSniffer.kindOf(file);
  }

  /** Whether a command reads such a file and adds to it, instead of replacing it. */
  public boolean isResumed() {
    return this == RESULTS || this == BEST_SCORES || this == TUNING_STATE || this == TRAINING_STATE;
  }
}
