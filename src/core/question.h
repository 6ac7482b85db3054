#pragma once

#include "core/content.h"
#include "core/media.h"
#include "core/questionkind.h"

namespace hotseat {

/// The most options that the stage shows.
constexpr int optionSlots = 6;

/// Words, a picture, or both.
struct Option {
    Content text;
    Picture picture;

    Option() = default;
    Option(QString plain)
        : text(std::move(plain))
    {
    }
    Option(Content words, Picture image = {})
        : text(std::move(words))
        , picture(std::move(image))
    {
    }

    bool isBlank() const { return text.isBlank() && picture.isEmpty(); }
    /// Its words or, for a picture alone, the picture's description.
    Content wording() const { return text.isBlank() ? Content(picture.altText) : text; }

    bool operator==(const Option &) const = default;
};

QList<Option> optionsOf(const QStringList &plainTexts);
QStringList plainTexts(const QList<Option> &options);

/// One question of any kind. What another kind would use is ignored, and not stored.
struct Question {
    QString id; ///< Empty when the file gave none; see stableId().
    std::optional<int> number;
    Content prompt;
    /// Order: written in the right order. Match: the terms' partners in their order, then any decoys.
    QList<Option> options;
    std::optional<int> answer; ///< Choice: the right option; none in a draft.
    std::optional<int> level;
    QString category;
    Content explanation;
    Picture picture;
    Sound sound;
    std::optional<int> seconds; ///< Its own time, where the game has a clock.
    bool keepsOrder = false;    ///< The author has said that the options are not to be shuffled.

    QuestionKind kind = QuestionKind::Choice;
    QList<int> answers;  ///< Several: the right options, rising.
    QList<Option> terms; ///< Match: the left of each pair.
    /// Order and match, once dealt: where each option, as written, now stands.
    QList<int> dealtPlaces;
    QStringList accepted; ///< Text.
    bool ignoresAccents = false;
    std::optional<double> value; ///< Number; none in a draft.
    double tolerance = 0;
    QString unit;

    /// In a quiz or a lesson that draws on several banks, the key of this question's own.
    QString origin;

    /// The key of its bank, given that of the lesson which asked it.
    QString originOr(const QString &lessonsBank) const { return origin.isEmpty() ? lessonsBank : origin; }

    /// False for a draft: no prompt, too few options, a blank option or no answer.
    bool isPlayable() const;
    /// Whether it is playable, and the stage has room for its options.
    bool canBeAsked() const { return isPlayable() && options.size() <= optionSlots; }
    /// From 0, one for each option.
    QList<int> allOptions() const;
    /// Choice and several: rising. Order: in the right order. Match: each term's partner. Otherwise none.
    QList<int> rightOptions() const;
    /// All the others, rising.
    QList<int> wrongOptions() const;
    /// The right answer in words, such as "Nile", "ant → cat → horse" or "3.14 ± 0.01 m"; empty for none.
    Content answerText() const;
    /// All the text that is shown or typeset for it.
    QList<Content> contents() const;
    /// Every picture, and the sound.
    QList<Attachment> attachments() const;
    QList<Attachment *> attachmentSlots();
    /// Equal for questions that a player would call the same: prompt, right answer and media.
    quint64 fingerprint() const;
    /// The id, or one derived from the text when there is none.
    QString stableId() const;

    bool operator==(const Question &) const = default;
};

/// "A" for option 0.
QString optionLetter(int index);

} // namespace hotseat
