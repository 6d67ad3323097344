scenario_id: waste_sorting
version: 1
tags: {domain: city}
notes: >
  虚构场景，数字也都是编的。门槛模型：上门的户数差一点，效果就只限于被说动的那几户；过了临界点，整个小区都会跟上。
  (Invented, figures and all. A tipping point in a housing estate, in Chinese.)
story: >
  梧桐里小区有两百户人家，只有一个垃圾房，谁分类、谁不分类，大家都看在眼里。十分之一的住户一直自觉分类。
  观望的住户占一半，他们说，等到全小区有三成人家在分，自己也就跟着分；剩下的住户嫌麻烦，要等到过半才肯动。
  决心下了以后，一般还要拖上三四天。志愿者可以上门劝说，被敲开门的人家第二天就会开始分类，而且不再反悔。
  分得越好，保洁员二次分拣的时间越短，分出来的厨余越多；清运费按其他垃圾的重量计，隔两周调整一次。停车费另有合同。

world_state:
  agents:
    - {id: 保洁员, role: 物业员工, 分拣时间: 6}
  populations:
    - id: 小区
      size: 200
      network: complete
      groups:
        - {id: 自觉户, size: 10%}
        - {id: 观望户, size: 50%, 门槛: 30%}
        - {id: 怕麻烦户, size: 40%, 门槛: 55%, 分类率: 0%}
  events:
    - {id: 上门劝说, type: message, reach: 0%, exposure: 100%}
  relations:
    - {id: 互相看得见, source: 观望户, target: 怕麻烦户, kind: 邻里, weight: 1}
  metrics: {全小区分类率: 10%, 厨余量: 30, 清运费: 9000, 停车费: 300}
history:
  - {day: -60, 全小区分类率: 10%, 厨余量: 29}
  - {day: -30, 全小区分类率: 10%, 厨余量: 31}

outputs:
  days: [2, 14, 40]
  variables:
    保洁员.分拣时间: {unit: 小时/天, range: [0, 8], scale: micro}
    怕麻烦户.分类率: {unit: fraction, range: [0, 1], scale: meso}
    全小区分类率: {unit: fraction, range: [0, 1], scale: meso}
    厨余量: {unit: kg/天, range: [0, 320], scale: meso}
    清运费: {unit: 元/月, range: [4000, 10000], scale: macro}
    停车费: {unit: 元/月, range: [100, 500], max_step: 50, scale: macro}

mechanisms:
  - kind: threshold
    population: 小区
    initial: {自觉户: 100%}
    threshold: {自觉户: 0, 观望户: 观望户.门槛, 怕麻烦户: 怕麻烦户.门槛}
    pace: 30%
    messages: [上门劝说]
    gives: {全小区分类率: adopted, 怕麻烦户.分类率: 怕麻烦户.adopted}
  - {kind: link, from: 全小区分类率, to: 保洁员.分拣时间, effect: -5.5, noise: 0.03}
  - {kind: link, from: 全小区分类率, to: 厨余量, effect: 280, noise: 1}
  - {kind: link, from: 厨余量, to: 清运费, effect: -13, lag: 2周, noise: 20}
model_moves: [保洁员.分拣时间, 厨余量, 停车费]

hard:
  - {variable: 全小区分类率, at_least: 9%}

interventions:
  - id: 敲一成半的门
    kind: information
    day: 3
    description: 志愿者人手不够，只随机敲开了一成半住户的门。
    set: {上门劝说.reach: 15%}
    hold_constant: 没有罚款，也没有奖励，住户不变。
    affects:
      - {variable: 全小区分类率, direction: up, from_day: 14, size: [8%, 20%]}
    holds: [停车费]
  - id: 敲三成的门
    kind: information
    day: 3
    description: 志愿者随机敲开了三成住户的门。
    set: {上门劝说.reach: 30%}
    hold_constant: 没有罚款，也没有奖励，住户不变。
    affects:
      - {variable: 全小区分类率, direction: up, from_day: 14, size: [60%, 95%]}
      - {variable: 保洁员.分拣时间, direction: down, from_day: 14}
      - {variable: 清运费, direction: down, from_day: 40}
      - {variable: 厨余量, direction: up, from_day: 14}
    holds: [停车费]
  - id: 错时投放
    kind: relation
    day: 3
    description: 志愿者同样敲开了三成住户的门，但物业改成错时投放，观望户和怕麻烦户从此碰不上面。
    set: {上门劝说.reach: 30%, 互相看得见.weight: 0}
    hold_constant: 没有罚款，也没有奖励，住户不变。
    affects:
      - {variable: 全小区分类率, direction: up, from_day: 14, size: [45%, 75%]}
    holds: [停车费]
