#include "questions/contacts/contacts.hpp"

#include "geometry/contact.hpp"
#include "reference/answers.hpp"

namespace colisa {
namespace {

using ContactFlaw = reference::Flaw;

/// Contacts take far longer than finding their pairs, so a short timeout does not apply to them.
constexpr double leastSecondsForContacts = 120;

/// The chain's contacts, each with its pair. One that it left unanswered has a negative depth.
using Contacts = std::vector<std::pair<colisa_pair, colisa_contact>>;

Message rounded(Vec2 point) {
    return Message::tr("(%1, %2)").arg(roundedTo(6, point.x) + 0.0, roundedTo(6, point.y) + 0.0);
}

/// A link's "a" is the first shape that it is handed, which is the second of a pair turned round.
reference::ContactRules pointRuleFor(const DetectorConventions& declared, std::uint32_t kindA,
                                     std::uint32_t kindB) {
    using Place = DetectorConventions::ContactPoint;
    const Place place = declared.contactPoint;
    const bool inA = place == Place::Both || place == Place::A;
    const bool inB = place == Place::Both || place == Place::B;
    return declared.swaps(kindA, kindB) ? reference::ContactRules{{}, inB, inA}
                                        : reference::ContactRules{{}, inA, inB};
}

Message describeFlaw(ContactFlaw flaw, const Message& pair, const colisa_contact& contact,
                     reference::ContactRules rule) {
    switch (flaw) {
    case ContactFlaw::Position:
        return (rule.inFirst && rule.inSecond
                    ? Message::tr("Its contact for %1 has the point %2, which is not in both.")
                    : Message::tr("Its contact for %1 has the point %2, which is not where its "
                                  "convention contact_point says."))
            .arg(pair, rounded(contact.point));
    case ContactFlaw::NormalLength:
        return Message::tr("Its contact for %1 has the normal %2, which is not of length 1.")
            .arg(pair, rounded(contact.normal));
    default:
        return Message::tr("Its contact for %1 moves the second by %2 along %3, which does not "
                           "leave them just touching.")
            .arg(pair, roundedTo(6, contact.depth), rounded(contact.normal));
    }
}

bool isUsable(const colisa_contact& contact) {
    return contact.depth >= 0 && std::isfinite(contact.depth + contact.point.x + contact.point.y +
                                               contact.normal.x + contact.normal.y);
}

class ContactsQuestion : public QuestionWith<Contacts> {
    RunReport run(Worker& worker, const Frame& /*frame*/, double burstMs) const override {
        const RunReport pairs = worker.run(call::FindPairs{});
        const RunReport contacts =
            worker.run(call::FindContacts{}, burstMs, leastSecondsForContacts);
        return {contacts.ms, pairs.digest + contacts.digest, pairs.invalid};
    }

    Contacts fetch(Worker& worker, const Frame& frame) const override {
        const std::vector<colisa_pair> pairs = worker.fetchPairs();
        const std::vector<colisa_contact> given = worker.fetch<call::FindContacts>();
        Contacts contacts;
        for (std::size_t index = 0; index < std::min(pairs.size(), given.size()); ++index) {
            if (isValidPair(pairs[index], frame.shapes().size())) {
                contacts.emplace_back(pairs[index], given[index]);
            }
        }
        return contacts;
    }

    /// Pairs that do not surely meet are passed over: wrong pairs are another question's to find.
    Judgement judge(Contacts& contacts, Frame& frame, const Conventions& conventions,
                    bool /*listAgreed*/) const override {
        const colisa_scene flat = frame.shapes().view();
        double largest = 1e-100;
        for (std::uint32_t index = 0; index < flat.count; ++index) {
            largest = std::max(largest, magnitude(bounds(Shapes(flat)[index])));
        }
        const double slack = conventions.range().slack * largest;
        PairRules rules(conventions, frame);
        const reference::Referee referee(flat, COLISA_DOUBLE);
        Judgement judgement;
        for (const auto& [pair, contact] : contacts) {
            if (frame.meeting(pair.a, pair.b, conventions.precision()) <
                reference::Meeting::Touching) {
                continue;
            }
            if (contact.depth < 0) {
                ++(rules.isSkipped(pair.a, pair.b) ? judgement.tally.skipped
                                                   : judgement.tally.unanswered);
                continue;
            }
            ++judgement.tally.pairs;
            reference::ContactRules rule =
                pointRuleFor(conventions.ofContacts(), frame.kind(pair.a), frame.kind(pair.b));
            rule.leastBand = slack;
            const ContactFlaw flaw = judgeContact(
                referee, pair,
                Manifold{contact.point, contact.point, contact.normal, contact.depth}, rule);
            if (flaw == ContactFlaw::None || flaw == ContactFlaw::NotLeast) {
                ++judgement.tally.agreed;
                continue;
            }
            const Message both =
                Message::tr("%1 and %2").arg(frame.label(pair.a), frame.label(pair.b));
            judgement.addFault(&Tally::wrongValues,
                               {Fault::WrongValue, pair.a, pair.b,
                                describeFlaw(flaw, both, contact, rule), static_cast<int>(flaw)});
        }
        return judgement;
    }

    Message expectation(const Fault& fault, const Frame& frame) const override {
        const colisa_scene flat = frame.shapes().view();
        const Shapes shapes(flat);
        const std::optional<OwnContact> right =
            fault.a == fault.b ? std::nullopt : contactBetween(shapes[fault.a], shapes[fault.b]);
        return right ? Message::tr("Expected: a contact such as the point %1, with the normal %2 "
                                   "and a depth of %3.")
                           .arg(rounded(right->point), rounded(right->normal),
                                roundedTo(6, right->depth))
                     : Question::expectation(fault, frame);
    }

    /// A line from each point, as long as the move that parts the shapes.
    Illustration draw(const Contacts& contacts, const Judgement& /*judgement*/,
                      Frame& /*frame*/) const override {
        Illustration picture;
        for (const auto& [pair, contact] : contacts) {
            if (isUsable(contact)) {
                const Capsule line{contact.point, contact.point + contact.normal * contact.depth,
                                   0};
                picture.figures.push_back({flatten(line), COLISA_JOINING});
            }
        }
        return picture;
    }

    std::vector<Attack> attacks(const Chain& chain, const Chain* /*index*/) const override {
        if (!chain.offers(COLISA_CONTACTS)) {
            return {};
        }
        return {{"contacts", Message::tr("contacts"), 300, anyHardCase}};
    }

    std::vector<std::string> commandToRepeat() const override { return {"detect", "--contacts"}; }
};

} // namespace

const Question& contactsQuestion() {
    static const ContactsQuestion question;
    return question;
}

std::vector<PairContact> detectContacts(const ChainOnScene& asked) {
    std::vector<PairContact> contacts;
    askUnjudged(asked, [&](Worker& worker, const Frame& frame) {
        const FlatScene& shapes = frame.shapes();
        const std::vector<colisa_pair> pairs = runForPairs(worker, shapes);
        sortedIds(pairs, shapes); // which refuses repeats
        worker.run(call::FindContacts{}, 0, leastSecondsForContacts);
        const std::vector<colisa_contact> given = worker.fetch<call::FindContacts>();
        const colisa_scene flat = shapes.view();
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            asked.progress.count(index, pairs.size());
            const auto [a, b] = pairs[index];
            auto contact = index < given.size() && isUsable(given[index])
                               ? OwnContact{given[index]}
                               : contactBetween(Shapes(flat)[a], Shapes(flat)[b]);
            if (contact && shapes.id(a) > shapes.id(b)) {
                contact->normal = Vec2{0, 0} - contact->normal;
            }
            contacts.push_back({idsOf(pairs[index], shapes), contact});
        }
    });
    std::ranges::sort(contacts,
                      [](const PairContact& x, const PairContact& y) { return x.pair < y.pair; });
    return contacts;
}

} // namespace colisa
