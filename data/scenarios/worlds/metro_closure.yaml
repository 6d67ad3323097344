scenario_id: metro_closure
version: 1
tags: {domain: city}
notes: >
  虚构场景，数字也都是编的。一座地铁站封站一个月：通勤时间当天变长，也当天恢复；骑车的习惯和早餐铺流失的客人，却会留到封站结束之后。
  (Invented, figures and all. A closure whose effects outlast it, in Chinese.)
story: >
  临江市的青石桥地铁站将从5月6日起封站检修三十天。附近的上班族得多走一段路去下一站，不少人会改骑共享单车；
  骑惯了的人，在车站重开一个多月以后才陆续回到地铁。站口的早餐铺全靠进站的人流，生意差上三个星期，老板就会减人。
  公交公司开了免费接驳车，但通知只贴在站厅里，知道的人不多，而且大家对它准不准点将信将疑。这一带的房租一年一签，不受影响。
start: 2030年5月1日
timezone: Asia/Shanghai

world_state:
  agents:
    - {id: 上班族, role: 市民, 通勤时间: 42分钟, 改乘接驳车: 0}
    - {id: 早餐铺, role: 商户, 店员: 5}
    - {id: 公交公司, role: 运营方}
  events:
    - {id: 封站, type: 检修, status: scheduled, day: 2030年5月6日, duration: 30天}
    - {id: 接驳车通知, type: message, channel: 站厅海报, reach: 20%}
  relations:
    - {id: 信得过公交, source: 上班族, target: 公交公司, kind: trust, weight: 0.6}
  metrics: {站口人流: 24000, 单车骑行量: 3000, 街区营业额: 18万 元/天, 房租: 4200}
history:
  - {day: -14, 站口人流: 23800, 单车骑行量: 2950}
  - {day: -7, 站口人流: 24100, 单车骑行量: 3040}

outputs:
  days: [2030年5月3日, 2030年5月31日, 2030年6月20日]
  variables:
    上班族.通勤时间: {unit: 分钟, range: [25, 75], max_step: 25, scale: micro}
    早餐铺.店员: {unit: 人, range: [0, 8], max_step: 4, scale: micro}
    站口人流: {unit: 人次, range: [0, 30000], scale: meso}
    单车骑行量: {unit: 次/天, range: [0, 12000], scale: meso}
    街区营业额: {unit: 元/天, range: [80000, 220000], scale: macro}
    房租: {unit: 元/月, range: [3000, 5400], max_step: 300, scale: macro}
    封站.status: {values: [scheduled, ongoing, completed, canceled], final: [completed, canceled]}

mechanisms:
  - {kind: link, from: 封站, to: 上班族.通勤时间, effect: 17, noise: 0.2}
  - {kind: link, from: 封站, to: 上班族.改乘接驳车, effect: 1, scaled_by: 接驳车通知.reach}
  - {kind: link, from: 上班族.改乘接驳车, to: 上班族.通勤时间, effect: -14, scaled_by: 信得过公交.weight}
  - {kind: link, from: 上班族.通勤时间, to: 单车骑行量, effect: 130, ramp: 5, noise: 40}
  - {kind: link, from: 上班族.通勤时间, to: 单车骑行量, effect: 300, lag: 3, ramp: 45}
  - {kind: link, from: 封站, to: 站口人流, effect: -14000, noise: 100}
  - {kind: link, from: 上班族.改乘接驳车, to: 站口人流, effect: 9000, scaled_by: 信得过公交.weight}
  - {kind: link, from: 单车骑行量, to: 站口人流, effect: -0.9}
  - {kind: link, from: 站口人流, to: 早餐铺.店员, effect: 0.00014, lag: 3周, ramp: 7, noise: 0.02}
  - {kind: link, from: 站口人流, to: 街区营业额, effect: 3.4, noise: 500}
model_moves: [上班族.通勤时间, 单车骑行量, 早餐铺.店员, 房租]

interventions:
  - id: 不封站
    kind: event
    description: 检修改在夜间进行，车站照常开放。
    set: {封站.status: canceled}
    hold_constant: 票价、天气和单车的投放量都不变。
    affects:
      - {variable: 上班族.通勤时间, direction: down, from_day: 30, to_day: 30}
      - {variable: 单车骑行量, direction: down, from_day: 30}
      - {variable: 早餐铺.店员, direction: up, from_day: 50}
      - {variable: 站口人流, direction: up, from_day: 30}
    holds: [房租]
    hard:
      - {variable: 封站.status, never: [ongoing, completed]}
  - id: 短信通知
    kind: information
    day: 4
    set: {接驳车通知.reach: 95%, 接驳车通知.channel: 短信}
    hold_constant: 封站照常进行，接驳车仍从站口发车，班次不变。
    affects:
      - {variable: 上班族.通勤时间, direction: down, from_day: 30, to_day: 30}
      - {variable: 街区营业额, direction: up, from_day: 30, to_day: 30}
    holds: [房租, 封站.status]
