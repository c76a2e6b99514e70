#include "gui/panes/chain_picker.hpp"

#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/number_text.hpp"
#include "gui/widgets/tables.hpp"
#include "runner/host/chain.hpp"
#include "translation/language.hpp"
#include "translation/text.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace colisa {

ChainPicker::ChainPicker(const std::string& chain, Catalogue catalogue, QWidget* parent)
    : QDialog(parent), m_catalogue(std::move(catalogue)), m_rows(new QVBoxLayout),
      m_result(plainLabel()) {
    setWindowTitle(tr("Choose a Chain"));
    try {
        m_links = parseChain(chain);
    } catch (const Error&) { // then the user starts afresh
        m_links.clear();
    }
    std::erase_if(m_links,
                  [this](const LinkText& link) { return m_catalogue.find(link.name) == nullptr; });

    auto* buttons = buttonsFor(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    QPushButton* add =
        named("addLink", buttons->addButton(tr("&Add Link"), QDialogButtonBox::ResetRole));
    add->setAutoDefault(false);
    add->setEnabled(!m_catalogue.detectors.empty());
    connect(add, &QPushButton::clicked, this, [this] {
        const auto& all = m_catalogue.detectors;
        m_links.push_back({std::ranges::max_element(all, [](const auto& a, const auto& b) {
                               return a.exactOn < b.exactOn;
                           })->name});
        showLinks();
    });
    auto* about = plainLabel(tr("A chain is a list of detectors, called links. Each link tests "
                                "only the pairs that the one above it kept."));
    QBoxLayout* column = columnOf({about, m_rows, m_result, buttons});
    column->insertStretch(2);
    setLayout(column);
    // Only once the button is in the dialog, which makes it the default again after it loses focus.
    m_accept->setDefault(true);
    setMinimumWidth(520);
    showLinks();
}

void ChainPicker::showLinks() {
    while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // one of its own controls may have asked for this
    }
    for (std::size_t index = 0; index < m_links.size(); ++index) {
        m_rows->addWidget(makeRow(index));
    }
    check();
}

QWidget* ChainPicker::makeRow(std::size_t index) {
    auto* widget = new QWidget;
    auto* names = new QComboBox;
    names->setAccessibleName(tr("Detector"));
    for (const DetectorInfo& detector : m_catalogue.detectors) {
        names->addItem(QString::fromStdString(detector.name));
        names->setItemData(names->count() - 1, plainToolTip(summaryText(detector.summary)),
                           Qt::ToolTipRole);
    }
    names->setCurrentText(QString::fromStdString(m_links[index].name));
    connect(names, &QComboBox::currentTextChanged, this, [this, index](const QString& name) {
        m_links[index] = {name.toStdString()};
        showLinks();
    });
    QBoxLayout* row = layOut(*widget, rowOf({names}));

    for (const ParameterInfo& parameter : m_catalogue.find(m_links[index].name)->parameters) {
        auto* field = named(QString::fromStdString(parameter.name), new QLineEdit);
        field->setPlaceholderText(numberText(parameter.initial));
        field->setToolTip(plainToolTip(summaryText(parameter.summary)));
        field->setAccessibleName(field->objectName());
        field->setMaximumWidth(70);
        for (const auto& [key, value] : m_links[index].parameters) {
            if (key == parameter.name) {
                field->setText(QString::fromStdString(value));
            }
        }
        connect(field, &QLineEdit::textChanged, this,
                [this, index, name = parameter.name](const QString& text) {
                    std::erase_if(m_links[index].parameters,
                                  [&](const auto& entry) { return entry.first == name; });
                    if (!text.trimmed().isEmpty()) {
                        m_links[index].parameters.emplace_back(
                            name, text.trimmed().replace(',', '.').toStdString());
                    }
                    check();
                });
        row->addWidget(plainLabel(field->objectName()));
        row->addWidget(field);
    }
    QToolButton* remove = iconButton("remove", tr("Remove this link"));
    connect(remove, &QToolButton::clicked, this, [this, index] {
        m_links.erase(m_links.begin() + static_cast<std::ptrdiff_t>(index));
        showLinks();
    });
    QToolButton* earlier = iconButton("up", tr("Move this link up"));
    earlier->setEnabled(index > 0);
    connect(earlier, &QToolButton::clicked, this, [this, index] {
        std::swap(m_links[index - 1], m_links[index]);
        showLinks();
    });
    row->addStretch();
    row->addWidget(earlier);
    row->addWidget(remove);
    return widget;
}

void ChainPicker::check() {
    m_accept->setEnabled(false);
    try {
        Progress unwatched;
        m_accept->setEnabled(!m_links.empty() && !namesAFile(chain()) &&
                             !resolveChain(chain(), m_catalogue, unwatched).loadFault);
        m_result->setText(QString::fromStdString(chain()));
    } catch (const Error& error) {
        m_result->setText(toQString(error.message()));
    }
}

} // namespace colisa
