#pragma once

#include "formats/moodle/moodletext.h"

namespace hotseat {

struct MoodleAnswer {
    MoodleText text;
    double percent = 0; ///< Of the question's marks.
    MoodleText feedback;
    MoodleText term;   ///< Matching: what it goes with; empty for a decoy.
    QString tolerance; ///< Numerical. The text may give it instead, as "3:0.5" or "2.5..3.5".
    int group = 0;     ///< Missing words: it is offered in the gaps whose right word is of this group.
};

/// A question in Moodle's terms, as XML and GIFT both give it.
struct MoodleItem {
    QString type; ///< As Moodle XML names it, such as "shortanswer".
    QString name;
    MoodleText prompt;
    MoodleText explanation;
    QList<Media> media; ///< Which old files have beside the prompt.
    QList<MoodleAnswer> answers;
    QString category;
    QStringList tags;
    QString unit;
    bool hasOtherUnits = false;
    bool takesOneAnswer = true;
    bool heedsCase = false;
    std::optional<bool> shuffles;
};

/// For a playable question. The writer gives it its name and its category.
MoodleItem moodleItemOf(const Question &question, MoodleMedia media);

} // namespace hotseat
